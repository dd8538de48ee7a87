"""What each subcommand of `asobikata` does."""
