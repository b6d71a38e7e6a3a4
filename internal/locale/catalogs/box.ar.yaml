# Model-made, and not yet read by a native speaker.
box.title: عندي لعبة في البيت
box.detail: اعثر على القواعد التي جاءت في علبتك
home.board-detail: رتّب أي وضع، وجرّب النقلات
box.lead: ماذا تقول ورقة القواعد في علبتك؟ ما لا تذكره نأخذه من أقرب لعبة معروفة.
box.silent: لا تذكر ذلك
box.find: اعثر على قواعدي
box.clash: ليس عندنا لعبة توافق كل إجاباتك عن الأسر. غيّر إحداها إلى «لا تذكر ذلك».

box.seeds: كم بذرة في كل حفرة صغيرة عند البداية؟
box.clockwise: في أي اتجاه تدور البذور؟
box.clockwise-off: عكس عقارب الساعة، كما في الصورة
box.clockwise-on: مع عقارب الساعة، ومخزني على اليسار
box.relay: وقعت بذرتك الأخيرة على بذور أخرى. ماذا يحدث؟
box.relay-off: ينتهي دوري
box.relay-on: ألتقطها كلها وأواصل
box.capture: وقعت في حفرة فارغة في جانبك، تقابلها بذور. ماذا تكسب؟
box.capture-both: البذور المقابلة وبذرتي
box.capture-opposite: البذور المقابلة فقط
box.capture-none: لا شيء
box.empty: وإذا كانت الحفرة المقابلة فارغة أيضًا؟
box.empty-stays: تبقى بذرتي في مكانها
box.empty-won: تذهب بذرتي إلى مخزني
box.again: هل تلعب مرة أخرى بعد الأسر؟
box.again-store: لا
box.again-capture: نعم
box.sweep: فرغ أحد الجانبين. من يأخذ البذور الباقية في الآخر؟
box.sweep-owner: اللاعب الذي بقيت في جانبه
box.sweep-out: اللاعب الذي فرغ جانبه
box.sweep-none: لا أحد

rules.share: رابط لهذه القواعد
dispute.empty: ماذا لو كانت {{.the-pit}} المقابلة فارغة؟
dispute.leftovers: من يأخذ الباقي؟
dispute.lap: ماذا يحدث في اللفّة الكاملة؟
dispute.again: هل يمنح الأسر دورًا إضافيًا؟
dispute.house-rule: "القاعدة الخاصة «{{.rule}}» تغيّر ذلك:"
dispute.house-rule-lap: "ليس للّفّة قاعدة خاصة بها. القاعدة الخاصة «{{.rule}}» تغيّر ما تكسبه:"
dispute.try: العب هذه النقلة على اللوح الحر
finding.lap: تقفز فوق {{.the-other-store}}، وتقع {{.your-seed}} الأخيرة في {{.the-pit}} التي أفرغتها.
finding.wins-both: تكسب {{.your-seed}} الأخيرة، وتكسب {{.n seeds-obj}} من {{.the-pit}} المقابلة.
finding.wins-across: تكسب {{.n seeds-obj}} من {{.the-pit}} المقابلة، وتبقى {{.your-seed}} الأخيرة في مكانها.
finding.wins-own: تكسب {{.your-seed}} الأخيرة، مع أنه لا شيء يقابلها.
finding.wins-nothing: لا تأسر شيئًا، وتبقى {{.your-seed}} الأخيرة في مكانها.
finding.turn-over: ينتهي دورك.
finding.go-again: تلعب مرة أخرى.
finding.left-to-other: يفرغ جانبك، ويأخذ اللاعب الآخر الباقي، وهو {{.n seeds}}.
finding.left-to-you: يفرغ جانبك، فتأخذ الباقي، وهو {{.n seeds}}.
finding.left-to-nobody: يفرغ جانبك، ولا يأخذ أحد الباقي، وهو {{.n seeds}}.
finding.score: في النهاية معك {{.own}}، ومع منافسك {{.other}}.
