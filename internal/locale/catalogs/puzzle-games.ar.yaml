# Model-made, and not yet read by a native speaker.
skill.in-game: "{{.skill}} ({{.game}})"
skill.relay@avalanche: التتابع
puzzles.in-game: "ألغاز: {{.game}}"
puzzles.mixed: ابدأ من هنا
no-puzzles.capture: لا أسر في {{.game}}، فلا ألغاز عنه فيها.
no-puzzles.relay: لا تتابع في {{.game}}، فلا ألغاز عنه فيها.
no-puzzles.house: تتبع الألغاز قواعد اللعبة المعتادة، لا القواعد الخاصة.
no-puzzles.other: لا توجد مجموعة ألغاز كهذه تخصّ {{.game}} وحدها.
problem.not-in-game: ليس في هذه اللعبة ألغاز من هذا النوع.
