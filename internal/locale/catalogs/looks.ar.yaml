# Model-made, and not yet read by a native speaker.
looks.title: اختر الشكل الذي تحبّه
looks.detail: النجوم تفتح لك بِلْيات وألواحًا جديدة
looks.seeds: البِلْيات والخرزات
looks.board: الألواح
looks.needs: يحتاج إلى {{.n stars-obj}}
looks.unlocked: "فتحت شكلًا جديدًا: {{.look}}"
problem.locked: تحتاج إلى نجوم أكثر لهذا الشكل.

look.glass: زجاج
look.stripes: خطوط
look.ladybirds: دعاسيق
look.faces: ابتسامات
look.beach-balls: كرات الشاطئ
look.gems: جواهر
look.wood: خشب
look.sea: بحر
look.meadow: مَرْج
look.berry: توت
look.night: ليل
look.gold: ذهب
