scored.connect(cheer)
