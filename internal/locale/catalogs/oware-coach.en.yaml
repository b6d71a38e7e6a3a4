idea.wins: You can win the game with one move. Can you find it?
idea.chain: Look for a chain that captures {{.houses}} {{.pits}}, with {{.n}} {{.seeds}} in all.
idea.feeds: The other side has no {{.seeds}}. Look for a move that feeds it.
idea.uses-grand-slam: A grand slam takes nothing. Can you use that to stay safe?
idea.saves-houses:
  one: The glowing {{.pit}} could be captured. Can you save it?
  other: The {{.n}} glowing {{.pits}} could be captured. Can you save them?
idea.avoids-grand-slam: Take care! One of your moves is a grand slam, and takes nothing.
idea.sets-up: Look for a move that gets a capture ready for your next turn.
idea.stays-safe: Look for a move that leaves nothing of yours to capture.
reason.wins: This {{.pit}} ends the game, and you win.
reason.chain: "This {{.pit}} captures a chain of {{.houses}} {{.pits}}: {{.n}} {{.seeds}}."
reason.feeds: This {{.pit}} feeds the other side, as you must.
reason.uses-grand-slam: After this {{.pit}}, any capture would be a grand slam, and take nothing.
reason.saves-houses: After this {{.pit}}, the next move can capture nothing.
reason.avoids-grand-slam: Try this {{.pit}}. It is not a grand slam.
reason.sets-up: After this {{.pit}}, you can capture next turn, whatever the reply.
reason.stays-safe: After this {{.pit}}, the next move can capture nothing.
praise.wins: It won the game.
praise.chain: "It captured a chain of {{.houses}} {{.pits}}: {{.n}} {{.seeds}}."
praise.feeds: It fed the other side.
praise.uses-grand-slam: After it, any capture was a grand slam, and would take nothing.
praise.saves-houses:
  one: It saved 1 {{.pit}} from capture.
  other: It saved {{.n}} {{.pits}} from capture.
praise.avoids-grand-slam: It avoided a grand slam.
praise.sets-up: It got a capture ready for the next turn.
praise.stays-safe: It left nothing to capture.

slip.misses-win: Another move wins the game at once.
slip.misses-capture: Another move captures {{.n}} {{.seeds}}.
slip.allows-capture: After the crossed move, the reply can capture {{.n}} {{.seeds}}.
review.chart-all-guessed: My guess at who was winning after each move. A taller bar is a bigger win.
