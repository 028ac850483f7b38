"""Reading an app's source project into the facts that a build gives. Nothing in the project is run."""
