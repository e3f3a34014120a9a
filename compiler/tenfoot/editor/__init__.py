"""What an editor asks about an adventure, whatever protocol it speaks."""
