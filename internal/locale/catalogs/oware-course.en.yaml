# Hints and replies that Oware words in its own way, and those that only it has.
hint.landing@oware: Follow the arrows. Count one house for each seed.
hint.sow-skip@oware: Follow the arrows, and jump over the house that you emptied.
hint.captured@oware: Does the last seed make 2 or 3 on Pip’s side? Does Pip have any left?
hint.capture@oware: Find a move whose last seed makes 2 or 3 on Pip’s side, and leaves Pip some.
hint.biggest-capture@oware: Try each move that reaches Pip’s side. Count back along its chain.
hint.capture-after-lap: Look for a house with enough seeds to go right round.
hint.target-house: Look on Pip’s side for a house with 1 or 2 seeds.
hint.threatened@oware: Look at your houses with 1 or 2. Where can Pip’s last seed land?
hint.threaten@oware: Try each move in your head. Could you then make 2 or 3 on Pip’s side?
hint.grow: Add a seed to your big house. Where would it end then?
hint.top-up: Find the house that Pip is aiming at, and add a seed to it.
hint.spoil@oware: Find the house that Pip would capture with, and add a seed to it.
hint.majority: See how many more you need. Which move captures that many?
hint.feed: Count along from each of your houses. Which gets round the corner?
guide.feed: Pip has no seeds. Pick a house that reaches Pip’s side.
guide.danger: Careful! Pip is aiming at the house with the ring.

wrong.feed-short: Its last seed stops on your side, so Pip gets none.
wrong.feed-from-own: Pick one of your own houses that has seeds.
wrong.majority@oware: That leaves you with {{.n}}, which is not more than half.
wrong.threaten@oware: After that, you have no capture ready.
mistake.sows-into-store: The store is not a stop in Oware. Sow only into houses.
mistake.sows-emptied-house: Jump over the house that you emptied. It gets no seed.
mistake.captures-own-side: That ends on your own side. You only capture on Pip’s side.
mistake.captures-past-break: The chain stops at the cross. After you sow, that house is not 2 or 3.
mistake.takes-grand-slam: That is all that Pip has. A grand slam captures nothing.

work.captures-house: The last seed makes {{.n}} on Pip’s side.
work.captures-chain: "Go back from the last seed: {{.terms}} = {{.n}}."
work.chain-breaks: The house before will have {{.n}}, so stop there.
work.row-ends: Your own side comes before it, so stop there.
work.jumps-emptied: You jump over the house that you emptied.
work.grand-slam: That would take all of Pip’s seeds. A grand slam captures nothing.
work.no-capture-own-side: The last seed lands on your own side, so it captures nothing.
work.not-two-or-three: The last seed makes {{.n}}, not 2 or 3, so it captures nothing.
why.own-store@oware: Your store is at the end of your row. It holds what you capture.
why.other-store@oware: Pip’s store is at the end of Pip’s row. It holds what Pip captures.
why.capture@oware: Its last seed makes 2 or 3 on Pip’s side.
why.threatened@oware: Pip can make 2 or 3 there, and capture them.
why.defend@oware: After it, Pip can capture none of your seeds.
why.majority@oware: It gets you more than half.
why.target-house: One more seed makes 2 or 3 there.
why.feed: It has enough seeds to reach Pip’s side.

# Puzzles.
skill.feed: Feeding
ask.feed: Pip has no seeds to play. Tap the house that feeds Pip.
solved.feed: Now Pip has something to play.
solved.captured@oware: Only twos and threes on Pip’s side, with no break, and never all that Pip has.
paper.feed: The top row is empty. Circle the house that feeds it.
paper.defend@oware: Leave none of your seeds for the top player to capture. Circle the house to play.
paper.key-feeds: The house with the tick feeds it.
no-puzzles.feed: Only Oware has feeding, so {{.game}} has no puzzles about it.

# For teachers.
belief.sows-into-store: Sows into the store in Oware
belief.sows-emptied-house: Sows into the emptied house in Oware
belief.captures-own-side: Captures on their own side in Oware
belief.captures-past-break: Captures past a break in an Oware chain
belief.takes-grand-slam: Takes a grand slam in Oware
belief.counts-start@oware: Counts the starting house
tip.sows-into-store: Other games do sow the store. Cover both stores, and uncover one only for a capture.
tip.sows-emptied-house: Stand a finger in the emptied house, and keep it there until the last seed falls.
tip.captures-own-side: "Ask two things of the last house: “Is it theirs? Is it 2 or 3?”"
tip.captures-past-break: Walk a finger back from the last seed, saying each number. At any but 2 or 3, say “stop”.
tip.takes-grand-slam: Before taking anything ask, “Will they have a seed left to play?” If not, it all stays.
tip.counts-start@oware: Cover the emptied house with a hand, and say “one” at the next house.
tip.clockwise@oware: "Trace the lap with a finger first: along my row to the right, and back along theirs."
