"""Rules and adventure content as English, shared by the catalog, the book and exports."""
