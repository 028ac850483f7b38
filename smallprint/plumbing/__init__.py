"""What any program needs, and that knows nothing of privacy: errors, files, encodings, URLs and the runtime."""
