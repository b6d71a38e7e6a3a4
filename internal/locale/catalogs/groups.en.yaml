task.play:
  one: Play a game of {{.game}}
  other: Play {{.n}} games of {{.game}}
task.beat: Beat {{.name}} (level {{.level}}) at {{.game}}
groups.filter: Show one group
groups.whole-class: Whole class
groups.named: "Group: {{.name}}"
groups.title: Groups
groups.lead: Set work for a group, pair it, or see its report. A pupil can be in several. Pupils never see groups.
groups.new: New group
groups.name: Group’s name
groups.make: Make this group
groups.change: Change
groups.delete: Delete this group
groups.delete-detail: Everything assigned to the group is withdrawn, a unit’s work too. Its pupils keep all that they have done.
groups.suggested: Suggested groups
groups.none-suggested: None now. Groups are suggested when scores in a check-up or a number check differ, or when pupils keep making the same mistake.
groups.shared-mistake: "A shared mistake: {{.mistake}}"
groups.latest-check-up: Latest check-up
groups.latest-number-check: Latest number check
groups.latest-number-check-older: Latest number check with laps
groups.scores: "{{.check}}: {{.low}} to {{.high}} out of {{.all}}"
groups.same-score: "{{.check}}: {{.score}} out of {{.all}}"
groups.gap: "The first skill that most of them did not show: {{.skill}}"
groups.name-mango: Mango
groups.name-cherry: Cherry
groups.name-lemon: Lemon
groups.name-plum: Plum
groups.name-melon: Melon
groups.name-peach: Peach
groups.name-papaya: Papaya
groups.name-fig: Fig
work.title: Who has done what
work.new: Assign to anyone, for any day
work.more: More ways to assign
work.others: "Other assignments, which are not ticked here: {{.count}}"
work.new-lead: Pupils see the work from its start. Puzzles and games count from that day, so you can assign them again later.
work.assign: Assign
work.assign-pupil: Assign work
work.for: For
work.start: Start
work.games: Games to play
work.no-game: None
work.games-count: A game from a set-up board does not count, and nor does one that is given up or stopped before {{.moves}} moves. A win must be played out, without house rules.
work.none: Nothing is waiting to be done today.
work.later: Starts later ({{.count}})
work.finished: Done by everyone ({{.count}})
work.late: Overdue
work.done-of: "{{.done}} of {{.all}} done"
work.from: From {{.date}}
work.from-to: "{{.start}} to {{.due}}"
work.not-yet: Not yet ({{.count}})
work.done: Done ({{.count}})
work.hidden: These pupils will see it when it starts.
work.of-unit: This is part of a unit. Move or skip its meeting to change it.
work.withdraw: Withdraw this assignment
work.copy: Copy to another class
work.copy-detail: A copy is for the whole of that class, with the same dates.
work.copy-to: Class
work.copy-now: Copy
today.all-done: All done for today!
today.list: Today’s work
today.more: "{{.count}} more"
today.go-on: What’s next?
done.assigned: Assigned.
done.withdrawn: Withdrawn. Pupils keep what they have done.
done.copied: Copied to this class.
done.group-deleted: The group is deleted.
refused.group-name-taken: This class already has a group of that name.
refused.too-many-groups: A class can have 30 groups. Delete one first.
refused.empty-group: Tick at least one pupil.
refused.no-task: Choose at least one piece of work from the list.
refused.due-before-start: The due date cannot be before the start.
refused.too-many-assignments: A class can have 1,000 assignments. Withdraw some old ones first.
refused.assignee-gone: That group or pupil is no longer in this class. Choose again whom the work is for.
