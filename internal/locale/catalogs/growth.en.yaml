# The growth page, and the reports that go home.
growth.link: Growth, and reports for home
growth.title: Growth, {{.date}}
growth.home-reports: Reports for home
growth.certificates: Certificates
growth.a-page-each: A page for each child, in the language set for them under Pupils, or else the class’s, or else yours.
growth.no-certificate: "No finished lesson yet, and so no certificate: {{.names}}"
growth.nothing-yet: Nobody has finished a check yet
growth.assign-checks: Assign a check-up or a number check before you teach, and another afterwards.
growth.game-check: Check-up on the game
growth.compared: "Pupils who did both a first and a later one: {{.n}} of {{.all}}. Only they are compared."
growth.mean: "Mean score out of {{.most}}: {{.before}} before, {{.after}} after"
growth.decimal: "{{.whole}}.{{.tenths}}"
growth.showing: Pupils who showed the skill
growth.before: Before
growth.after: After
growth.higher: "Scored higher: {{.n}} of {{.all}}."
growth.unmoved: "Has not moved up ({{.n}}):"
growth.full: "Full marks both times ({{.n}}):"
growth.no-after: "No after yet ({{.n}}):"
growth.no-before: "No before ({{.n}}):"
growth.time: Time spent
growth.under-a-minute: under 1 min
growth.minutes: "{{.minutes}} min"
growth.hours: "{{.hours}} h {{.minutes}} min"
growth.minutes-alone: "{{.minutes}} min"
growth.hours-alone: "{{.hours}} h {{.minutes}} min"
growth.time-median:
  one: About {{.median}}, for 1 pupil.
  other: About {{.median}} a pupil, which is the median of {{.n}}.
growth.time-median-short:
  one: Under a minute so far, for 1 pupil.
  other: Under a minute a pupil so far, which is the median of {{.n}}.
growth.time-range: The least is {{.least}}, the most {{.most}}, and the total {{.total}}.
growth.time-method: This is an estimate of all their time in the app. It adds the gaps between one answer and the next, leaving out any over {{.gap}} minutes, and the length of each game, at no more than {{.move}} seconds a move. Work on the projector or with real beans is not counted.
growth.method: Before is a pupil’s first finished check, and after is their latest. To show a skill is to solve two puzzles in it, with one try and no hint; after a miss, the second is not asked and scores nothing. The puzzles differ from one check to the next, and are so few that luck can move a score. There is no comparison class, so this page cannot say what caused a change. The checks are our own, and have not been tried on real learners.
growth.each-pupil: Each pupil’s time and scores

home-report.lead: Our class is learning mancala, a game in which children count, add and plan ahead.
home-report.work: What your child has done
home-report.lessons:
  one: Finished 1 lesson.
  other: Finished {{.n}} lessons.
home-report.time: Spent about {{.time}} on lessons, puzzles and games.
home-report.game: Questions about the game
home-report.numbers: Questions about numbers
home-report.score: "{{.date}}: {{.right}} right, of the {{.asked}} questions asked"
home-report.only-one: Your child has done these questions once, so we cannot yet say what has changed.
home-report.gained: "Skills that have improved, with every question on them right:"
home-report.unmeasured: Your child has not finished our short set of questions yet, so there is no score to share.
home-report.caution: These were a few questions in a game, and not a school test. A score can go up or down by luck. A right answer can lead to one more question, so the number asked can change.
home-report.try: "A game to try at home: {{.game}}"
home-game.last-bean: The last bean
home-game.last-bean-how: Put six cups in a ring, with three beans in each. Take all the beans from one cup. Your child points to the cup where the last bean will land. Then drop them one by one, starting in the next cup, and see. Take turns.
home-game.quick-look: Quick look
home-game.quick-look-how: Put up to six beans under a cup. Lift it for two seconds, then cover them again. Ask “How many did you see? What is one more? What is one fewer?” Count together to check. Then swap, and let your child test you.
home-game.two-handfuls: Two handfuls
home-game.two-handfuls-how: Each of you takes a small handful of beans and counts it. Ask “Who has more? How many more? How many do we have together?” Lay the beans in two rows, side by side, to check. Play five times.
home-game.hide-some: Hide some
home-game.hide-some-how: Count out ten beans together. While your child looks away, hide some in your hand. Your child counts those that are left, and says how many you are hiding. Open your hand to check, then swap. If ten is hard, start with five.
home-game.share-out: Round and round
home-game.share-out-how: Put four cups in a ring. Count out a big handful of beans. Ask “If we drop one in each cup, how many whole times can we go round? How many beans will be left over?” Try it and see. Then play with five or six cups.
