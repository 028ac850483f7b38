"""Sets two versions of a policy's text side by side, before anything that was read in them is compared."""
