box.title: I have a set at home
box.detail: Find the rules that came in your box
home.board-detail: Set out any position, and try moves
box.lead: What does the sheet in your box say? Where it does not say, we use the nearest well-known game.
box.silent: It does not say
box.find: Find my rules
box.clash: We have no game that fits all of your answers about captures. Change one of them to “It does not say”.

box.seeds: How many seeds start in each small pit?
box.clockwise: Which way do the seeds go round?
box.clockwise-off: Counterclockwise, as in the picture
box.clockwise-on: Clockwise, with my store on the left
box.relay: Your last seed lands on other seeds. What then?
box.relay-off: My turn is over
box.relay-on: I pick them all up and go on
box.capture: It lands in an empty pit on your side, with seeds across. What do you win?
box.capture-both: Those across, and my seed
box.capture-opposite: Only those across
box.capture-none: Nothing
box.empty: And if the pit across is empty too?
box.empty-stays: My seed stays there
box.empty-won: My seed goes to my store
box.again: Do you go again after a capture?
box.again-store: "No"
box.again-capture: "Yes"
box.sweep: One side is empty. Who gets the seeds left on the other?
box.sweep-owner: The player whose side they are on
box.sweep-out: The player who ran out
box.sweep-none: Nobody

rules.share: A link to these rules
dispute.empty: What if the {{.pit}} across is empty?
dispute.leftovers: Who takes the leftovers?
dispute.lap: What happens on a full lap?
dispute.again: Does a capture earn another turn?
dispute.house-rule: "The house rule “{{.rule}}” changes this:"
dispute.house-rule-lap: "A lap has no house rule of its own. The house rule “{{.rule}}” changes what you win:"
dispute.try: Play this move on the free board
finding.lap: You jump over the other {{.store}}, and your last {{.seed}} lands in the {{.pit}} that you emptied.
finding.wins-both: You win your last {{.seed}} and the {{.n}} across.
finding.wins-across: You win the {{.n}} across, and your last {{.seed}} stays.
finding.wins-own: You win your last {{.seed}}, though there is nothing across.
finding.wins-nothing: You capture nothing, and your last {{.seed}} stays.
finding.turn-over: Your turn is over.
finding.go-again: You go again.
finding.left-to-other: You run out, and the other player takes the {{.n}} {{.seeds}} left.
finding.left-to-you: You run out, so you take the {{.n}} {{.seeds}} left.
finding.left-to-nobody: You run out, and nobody takes the {{.n}} {{.seeds}} left.
finding.score: You end with {{.own}}, and they have {{.other}}.
