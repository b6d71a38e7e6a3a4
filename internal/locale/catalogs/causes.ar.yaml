# Model-made, and not yet read by a native speaker.
cause.not-a-number: يجب أن يكون الحقل {{.field}} عددًا صحيحًا.
cause.cell-count: عدد القيم في الوضع {{.cells}}، وعددها هنا {{.found}}.
cause.not-a-count: القيمة رقم {{.found}} ليست عددًا من 0 إلى {{.most}}.
cause.side-to-move: نهاية الوضع لا تبيّن لمن الدور.
cause.too-many-seeds: عدد البذور في الوضع لا يزيد على {{.most}}.
cause.seeds-left: الوضع معلَّم بأنه منتهٍ، لكن ما زالت فيه بذور في اللعب.
cause.row-empty: أحد الصفين فارغ، فالمباراة انتهت ولا يستطيع أحد أن يلعب.
cause.majority: مع أحد اللاعبَين أكثر من نصف البذور، فالمباراة انتهت.
cause.mover-empty: ليس مع صاحب الدور بذور، فالمباراة انتهت.
cause.cannot-feed: لا يمكن إطعام الصف الفارغ، فالمباراة انتهت.
cause.unknown-game: لا توجد لعبة اسمها «{{.found}}». الألعاب هي {{.games}}.
cause.unknown-house-rule: لا توجد قاعدة خاصة اسمها «{{.found}}».
cause.seeds-a-pit: يجب أن يكون عدد البذور من 1 إلى {{.most-a-pit}}.
