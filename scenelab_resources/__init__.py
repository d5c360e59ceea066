"""What the pipeline runs on: models, storage, the database and settings."""
