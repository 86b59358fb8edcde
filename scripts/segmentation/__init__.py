"""What the scripts that segment photographs share."""
