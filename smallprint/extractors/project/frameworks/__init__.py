"""What each kind of project declares: its dependencies, its manifest, and which files are the app's own code."""
