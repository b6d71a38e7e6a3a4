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

house.separator: "; "
house.seeds:
  one: 1 {{.seed}} a {{.pit}}
  other: "{{.n}} {{.seeds}} a {{.pit}}"
house.relay-on: with relays
house.relay-off: no relays
house.capture-always: capture even with none across
house.capture-both: capture both, if there are some across
house.capture-opposite: capture only the ones across
house.capture-none: no captures
house.sweep-out: whoever runs out takes the leftovers
house.sweep-none: nobody takes the leftovers
house.again-capture: go again after a capture
house.clockwise-on: clockwise

move.sweep-out.you:
  one: Your side is empty, so you take the 1 {{.seed}} from the other side.
  other: Your side is empty, so you take the {{.n}} {{.seeds}} from the other side.
move.sweep-out.named:
  one: "{{.name}} has run out, and so takes the 1 {{.seed}} that is left."
  other: "{{.name}} has run out, and so takes the {{.n}} {{.seeds}} that are left."
move.discard:
  one: One side is empty. The 1 {{.seed}} that is left counts for nobody.
  other: One side is empty. The {{.n}} {{.seeds}} that are left count for nobody.
moment.discard: Nobody’s!

rules.changed: House rule
rules.store-right: The near row is yours, and so is the {{.store}} on your right.
rules.store-left: The near row is yours, and so is the {{.store}} on your left.
rules.clockwise: The arrows go clockwise.
rules.no-relay: Stop at your last {{.seed}}. There is no relay.
rules.capture-ends-turn: Then your turn is over.
rules.capture-goes-again: After a capture, you go again.
rules.end-out: The end
rules.end-out-text: When a move leaves either row empty, the game is over. Whoever has run out takes all the {{.seeds}} left in the other row. The fuller {{.store}} wins.
rules.end-none: The end
rules.end-none-text: When a move leaves either row empty, the game is over. The {{.seeds}} left in the other row count for nobody. The fuller {{.store}} wins.
paper.board-clockwise: A clockwise board

turning.seeds-gap: With another move, the gap in the final score is better by {{.n}}.
projector.better-gap: With the ticked {{.pit}}, the gap in the final score is better by {{.n}}.

play.usual: "Usual: {{.value}}"
play.usual-in: "Usual in {{.game}}: {{.value}}"
rules.all: All the rules
play.lopsided-again: When a capture earns another turn, {{.name}} can win before you get one.
