"""One module for each pair of accounts that is compared. Each yields findings and knows nothing of the others."""
