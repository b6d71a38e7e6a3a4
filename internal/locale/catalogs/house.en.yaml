play.sweep: Leftovers
play.sweep-owner: Each takes their own side
play.sweep-out: Whoever runs out takes them
play.sweep-none: Nobody takes them
play.again: Another turn
play.again-store: Only for ending in your {{.store}}
play.again-capture: For a capture too
play.clockwise: Direction
play.clockwise-on: Clockwise
play.clockwise-off: Counterclockwise
