# Number puzzles, their slips, and the number checks.
skill.at-a-glance: How many at a glance
skill.one-more-one-fewer: One more, one fewer
skill.reach-the-store: How many more to reach
skill.add-a-capture: Adding a capture
skill.compare-stores: Comparing scores
skill.missing-part: The missing part
skill.laps: Laps and left-overs
set.number-check: Number check
set.number-check-older: Number check with laps
task.number-check: First number check
task.number-check-again: Another number check
task.number-check-older: First number check with laps
task.number-check-older-again: Another number check with laps
number.title: Numbers
number.puzzles: Number puzzles
number.check-detail: A few questions. Take your time.
number.check-done: You finished the number check!
number.check-on: "{{.check}}, {{.date}}"
number.check-before: First number check
number.check-after: Latest number check
number.check-most: "Number check: out of"
number.untried: The mapping to Common Core standards is our own. These puzzles and checks have been tried on simulated learners only, never on real ones.
number.for-adults: For teachers and families

number.hole-glowing: glowing {{.pit}}
number.hole-marked: marked {{.pit}}
number.ask.how-many: How many {{.seeds}} are in the {{.hole}}?
number.ask.one-more: The {{.hole}} has {{.before}}. One more drops in. How many now?
number.ask.one-fewer: You pick up {{.before}} and drop one. How many are still in your hand?
number.ask.more-to-store: The {{.hole}} has {{.has}}. How many more to reach your {{.store}}?
number.ask.round-to-store: The {{.hole}} has {{.has}}. How many more to go round and end in your {{.store}}?
number.ask.store-after-capture: You have {{.had}}. The {{.hole}} captures {{.captured}} more. How many will you have?
number.ask.you-lead: You have {{.larger}}, and Pip has {{.smaller}}. How many more do you have?
number.ask.pip-leads: Pip has {{.larger}}, and you have {{.smaller}}. How many more does Pip have?
number.ask.hidden-part: Two {{.pits}} hold {{.whole}} in all. One has {{.seen}}. How many are hidden?
number.ask.whole-laps: You sow {{.has}}. A lap takes {{.lap}}. How many whole laps do you make?
number.ask.left-over: You sow {{.has}}. A lap takes {{.lap}}. How many are left after the last whole lap?

number.work.parts: "{{.first}} and {{.second}} make {{.whole}}."
number.work.one-more: One more than {{.before}} is {{.after}}.
number.work.one-fewer: One fewer than {{.before}} is {{.after}}.
number.work.to-store: It takes {{.stops}}. That is {{.more}} more than {{.has}}.
number.work.difference: "{{.larger}} is {{.gap}} more than {{.smaller}}."
number.work.laps: "{{.has}} ÷ {{.lap}} is {{.laps}}, with {{.left}} left over."

number.hint.how-many: See the two groups of dots. A full row is five.
number.hint.one-more: Which number comes just after {{.n}}?
number.hint.one-fewer: Which number comes just before {{.n}}?
number.hint.count-on: Start at {{.n}}, and count on.
number.hint.hops: Start at {{.n}} on the line, and count the hops.
number.hint.fill: How many more dots would make {{.n}}?
number.hint.laps: Take away {{.n}} for each lap, as often as you can.
number.hint.look: Count along with the picture.

slip.one-too-few: "{{.answer}} is just one too few. Count again, slowly."
slip.one-too-many: "{{.answer}} is just one too many. Count each one once."
slip.counts-spaces: "{{.answer}} is the number of empty spaces. Count the dots."
slip.one-group: "{{.answer}} is one group of dots. Count both groups."
slip.no-change: "{{.answer}} is how many there were at the start."
slip.goes-down: "{{.answer}} is one fewer. One more makes a bigger number."
slip.goes-up: "{{.answer}} is one more. One fewer makes a smaller number."
slip.all-the-stops: "{{.answer}} is how many it takes in all. Part of that is there already."
slip.already-there: "{{.answer}} is how many it has now. Count the hops that are left."
slip.counts-both-ends: "{{.answer}} is one too many. Count the hops, not where you start."
slip.counts-on-short: "{{.answer}} is one too few. To count on, start with the next number."
slip.capture-only: "{{.answer}} is the capture alone. Add what you had."
slip.store-only: "{{.answer}} is what you had. Add the capture."
slip.drops-the-ten: "{{.answer}} leaves out the full ten."
slip.one-store: "{{.answer}} is what one player has. Count the hops between the two."
slip.adds-stores: "{{.answer}} is both together. Count the hops between the two."
slip.gives-whole: "{{.answer}} is all of them. Only part is hidden."
slip.gives-seen-part: "{{.answer}} is the part that is not hidden."
slip.adds-whole-and-part: "{{.answer}} is more than all of them. The hidden part is smaller."
slip.counts-part-lap: There are not enough for lap {{.answer}} to be finished.
slip.gives-left-over: "{{.answer}} is what is left over. Count the laps."
slip.stops-a-lap-early: After {{.answer}}, there are enough for one more lap.
slip.gives-laps: "{{.answer}} is the number of laps. Count what is left over."
slip.lap-too-short: That would leave {{.answer}} only if each lap were one shorter.
slip.to-next-lap: "{{.answer}} more would finish another lap. Count what is left over."
slip.lap-left-in: "{{.answer}} is enough for one more lap."

number.key: "Answer: {{.answer}}. {{.working}}"
number.slip: "Fits a number slip: {{.slip}}."
slip-name.one-too-few: one too few
slip-name.one-too-many: one too many
slip-name.counts-spaces: counts the empty spaces
slip-name.one-group: counts one of the two groups
slip-name.no-change: repeats the starting number
slip-name.goes-down: gives one fewer for one more
slip-name.goes-up: gives one more for one fewer
slip-name.all-the-stops: gives the whole distance
slip-name.already-there: gives the number already there
slip-name.counts-both-ends: counts the starting number as a hop
slip-name.counts-on-short: says the starting number again when counting on
slip-name.capture-only: gives only the number added
slip-name.store-only: gives only the first number
slip-name.drops-the-ten: leaves out the ten
slip-name.one-store: gives a score for the difference
slip-name.adds-stores: adds to find a difference
slip-name.gives-whole: gives the whole for a part
slip-name.gives-seen-part: repeats the known part
slip-name.adds-whole-and-part: adds the part to the whole
slip-name.counts-part-lap: rounds the quotient up
slip-name.gives-left-over: gives the remainder for the quotient
slip-name.stops-a-lap-early: stops dividing one lap early
slip-name.gives-laps: gives the quotient for the remainder
slip-name.lap-too-short: takes away one too few for each lap
slip-name.to-next-lap: counts up to the next multiple
slip-name.lap-left-in: leaves a remainder larger than the divisor

# What a screen reader is told in place of the pictures.
mark.unnumbered: "{{.cell}}, number not shown"
mark.covered: "{{.cell}}, covered"
number.own-pit: Your {{.pit}} {{.number}}
number.own-store: Your {{.store}}
number.say.plus: plus
number.say.minus: minus
number.say.times: times
number.say.equals: equals
number.say.asked: how many
number.say.withheld: something
number.say.sentence: "Number sentence: {{.terms}}."
number.say.full-row: a full row
number.say.dot: dot
number.say.rows: "Ten-frame, in rows of five: {{.rows}}."
number.say.added: "Ten-frame: {{.filled}} filled, and {{.added}} more."
number.say.removed: "Ten-frame: {{.filled}} filled, and one of them crossed out."
number.say.missing: "Ten-frame: {{.filled}} filled, and empty places up to {{.whole}}."
number.say.line: Number line from {{.from}} to {{.to}}.
number.say.line-to-store: Number line from {{.from}} to your {{.store}}.
number.say.laps: Number line from 0 to {{.to}}, in laps of {{.lap}}.
number.say.counting: "Counting: {{.numbers}}."

maths.K.CC.B.5: Saying how many (K.CC.B.5)
maths.K.NBT.A.1: Ten and some ones (K.NBT.A.1)
maths.K.OA.A.2: Adding within 10 (K.OA.A.2)
maths.1.OA.A.1: Comparison problems within 20 (1.OA.A.1)
maths.1.OA.B.4: Subtraction as a missing addend (1.OA.B.4)
maths.1.OA.C.6: Adding within 20 (1.OA.C.6)
maths.1.OA.D.8: The unknown in an equation (1.OA.D.8)
maths.4.OA.A.3: Making sense of a remainder (4.OA.A.3)
maths.4.NBT.B.6: Quotients and remainders (4.NBT.B.6, but dividing by 13)
