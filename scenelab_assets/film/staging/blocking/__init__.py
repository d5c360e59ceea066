"""Where people stand, sit, lie and walk: their marks, shot by shot."""
