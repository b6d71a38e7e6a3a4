# Units, their plans, and the top of a class's page.
units.weekday-0: Sunday
units.weekday-1: Monday
units.weekday-2: Tuesday
units.weekday-3: Wednesday
units.weekday-4: Thursday
units.weekday-5: Friday
units.weekday-6: Saturday
units.day: "{{.weekday}} {{.day}} {{.month}}"
units.today: Today
units.week: "Week {{.week}}"
units.offer: Six-week units
units.all: All units
units.scheduled: Scheduled units
units.schedule-title: Schedule a unit
units.lead: Six weeks of maths. Each meeting has a one-page plan, and its work appears on pupils’ tablets on the day.
units.which: Which unit?
units.length: "About {{.n}} minutes a meeting."
units.preview: Read the plans
units.for: For
units.start: Starting from
units.weekdays: Which days do you meet?
units.weekdays-help: One day a week gives six meetings. Two or more give twelve.
units.schedule: Schedule six weeks
units.summary:
  one: "1 meeting, from {{.first}} to {{.last}}"
  other: "{{.n}} meetings, from {{.first}} to {{.last}}"
units.all-skipped: Every meeting is skipped
units.once: "You meet every {{.first}}, so this has the unit’s six core meetings."
units.twice: "You meet every {{.first}} and {{.second}}, so each week has a core meeting and an extra one."
units.more-often: "The unit needs two days a week, so it takes {{.first}} and {{.second}}, and leaves your other days free."
units.print-all: Print all plans
units.skipped: Skipped
units.moved: moved
units.change: Move or skip
units.new-day: New date
units.move: Move
units.move-back: "Back to {{.day}}"
units.skip: Skip this meeting
units.bring-back: Bring back
units.move-help: "For a holiday or a missed day, move it: later meetings make room."
units.skip-help: Skipping leaves it out, and the next meeting takes its place.
units.skip-past-help: Skipping withdraws its work, and moves no other meeting.
units.cancel: Cancel this unit
units.cancel-detail: This removes its meetings and withdraws its work. Pupils keep everything that they have done.

plan.title: Meeting plan
plan.skipped: This meeting is skipped, so its work is not assigned.
plan.extra: Extra, for classes that meet twice a week
plan.aim: "Aim:"
plan.project: Project
plan.find: "On the projector: {{.what}}."
plan.holes: "Our {{.pits}} are the near row, counted from the left."
plan.open-projector: Open on the projector
plan.ask: Ask
plan.tablets: On tablets
plan.project-one: Project one
plan.assigned: "Pupils see this from {{.day}}. It is due on {{.due}}."
plan.beans: With real beans
plan.kit: Each pair needs about 50 beans, and a paper board or an egg box with a bowl at each end.
plan.print-board: Print a board
plan.look-for: Look for
plan.minutes: "{{.n}} min"
plan.untried: "Times are estimates: this plan has not been tried with a real class."

class-today.next-step: Next step
class-today.planned: Planned
class-today.behind: Behind
class-today.overdue:
  one: 1 task overdue
  other: "{{.n}} tasks overdue"
class-today.more: "and {{.n}} more"

next-step.reteach:
  one: "1 pupil keeps making this mistake: “{{.mistake}}”."
  other: "{{.n}} pupils keep making the same mistake: “{{.mistake}}”."
next-step.meeting: "Today’s meeting is “{{.title}}”. Its work is already on the tablets."
next-step.catch-up:
  one: "1 pupil has not finished “{{.task}}”, which is overdue."
  other: "{{.n}} pupils have not finished “{{.task}}”, which is overdue."
next-step.growth: "“{{.title}}” has had its last meeting. See what changed."
next-step.read-plan: "The next meeting is “{{.title}}”, on {{.day}}."
next-step.first-lesson: "Start with “{{.task}}”. Pupils will see it first when they sign in."
next-step.sign-in: Nobody has answered yet. Hand out the cards, or show the code.
next-step.play: Nothing is overdue. When pupils finish, pair them up for a game.
next-step.unit: Ready for more? Six weeks of maths can be planned for you.
next-step.project: Project it
next-step.then-assign: "Then assign {{.n}} puzzles"
next-step.assign: Assign it
next-step.open-plan: Open the plan
next-step.go-over: Go over it on the projector
next-step.see-who: See who
next-step.see-growth: See growth
next-step.open-room: Open the room

done.step-assigned: Assigned.
done.unit-scheduled: The unit is scheduled. Each meeting’s work reaches pupils on its day.
done.unit-already: These pupils already have this unit in those weeks, so nothing was changed. This is its schedule.
done.unit-cancelled: The unit is cancelled, and its work withdrawn.
done.meeting-move: The meeting is moved. Work follows the dates below.
done.meeting-move-back: The move is undone. Work follows the dates below.
done.meeting-skip: The meeting is skipped. Work follows the dates below.
done.meeting-bring-back: The meeting is back. Work follows the dates below.

refused.no-unit: Choose a unit.
refused.no-weekdays: Tick at least one day of the week.
refused.day-out-of-range: Choose a date from today to a year ahead.
refused.unit-overlaps: These pupils have another unit in those weeks. Start after it ends, or cancel it first.
refused.unit-too-much-work: A class can have 1,000 assignments. Remove some old ones, or cancel a finished unit.
refused.meeting-too-early: Meetings keep their order. Choose a date after the meeting before this one.
refused.meeting-skipped: That meeting has been skipped. Bring it back before you move it.
refused.meeting-day-taken: That meeting’s day has passed, so it cannot be brought back. Its plan is still there to use.
