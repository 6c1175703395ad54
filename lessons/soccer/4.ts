scored.connect(signals.remote("scoreboard", "add"))
