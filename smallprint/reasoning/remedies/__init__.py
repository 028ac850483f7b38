"""What would close a release's findings: a whole Data safety form, and sentences for the policy."""
