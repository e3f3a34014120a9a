"""Many runs in parallel, and what they say."""
