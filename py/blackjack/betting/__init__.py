"""The bet plan: what each count is worth, the best ramp, and what it wins and risks."""
