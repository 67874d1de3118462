"""What "an hour" means wherever play is priced: in the course, the exam and the bet plan."""

ROUNDS_AN_HOUR = 100  # at a table with two or three other players
