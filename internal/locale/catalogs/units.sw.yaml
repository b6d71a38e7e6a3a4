units.weekday-0: Jumapili
units.weekday-1: Jumatatu
units.weekday-2: Jumanne
units.weekday-3: Jumatano
units.weekday-4: Alhamisi
units.weekday-5: Ijumaa
units.weekday-6: Jumamosi
units.day: "{{.weekday}} {{.day}} {{.month}}"
units.today: Leo
units.week: "Wiki ya {{.week}}"
units.offer: Mada za wiki sita
units.all: Mada zote
units.scheduled: Mada zilizopangwa
units.schedule-title: Panga mada
units.lead: Wiki sita za hisabati. Kila kipindi kina mpango wa ukurasa mmoja, na kazi yake huonekana kwenye tableti siku hiyo.
units.which: Mada ipi?
units.length: "Takriban dakika {{.n}} kwa kipindi."
units.preview: Soma mipango
units.for: Kwa
units.start: Kuanzia
units.weekdays: Mnakutana siku zipi?
units.weekdays-help: Siku moja kwa wiki ni vipindi sita. Siku mbili au zaidi ni vipindi kumi na viwili.
units.schedule: Panga wiki sita
units.summary:
  one: "Kipindi 1, kuanzia {{.first}} hadi {{.last}}"
  other: "Vipindi {{.n}}, kuanzia {{.first}} hadi {{.last}}"
units.all-skipped: Vipindi vyote vimerukwa
units.once: "Mnakutana kila {{.first}}, kwa hiyo hivi ni vipindi sita vya msingi vya mada."
units.twice: "Mnakutana kila {{.first}} na {{.second}}, kwa hiyo kila wiki ina kipindi cha msingi na cha nyongeza."
units.more-often: "Mada inahitaji siku mbili kwa wiki, kwa hiyo inatumia {{.first}} na {{.second}}, na kuacha siku nyingine wazi."
units.print-all: Chapisha mipango yote
units.skipped: Kimerukwa
units.moved: kimehamishwa
units.change: Hamisha au ruka
units.new-day: Tarehe mpya
units.move: Hamisha
units.move-back: "Rudisha {{.day}}"
units.skip: Ruka kipindi hiki
units.bring-back: Rudisha
units.move-help: "Kwa likizo au siku iliyopotea, kihamishe: vipindi vinavyofuata vitasogea."
units.skip-help: Ukikiruka, kipindi kinachofuata kinachukua nafasi yake.
units.skip-past-help: Ukikiruka, kazi yake inaondolewa, na hakuna kingine kinachohama.
units.cancel: Futa mada hii
units.cancel-detail: Hii inaondoa vipindi vyake na kazi zake. Wanafunzi wanabaki na yote waliyofanya.

plan.title: Mpango wa kipindi
plan.skipped: Kipindi hiki kimerukwa, kwa hiyo kazi yake haitolewi.
plan.extra: Nyongeza, kwa madarasa yanayokutana mara mbili kwa wiki
plan.aim: "Lengo:"
plan.project: Onyesha
plan.find: "Kwenye projekta: {{.what}}."
plan.holes: "Safu yetu ni ya karibu, na {{.pits}} huhesabiwa kuanzia kushoto."
plan.open-projector: Fungua kwenye projekta
plan.ask: Uliza
plan.tablets: Kwenye tableti
plan.project-one: Onyesha moja
plan.assigned: "Wanafunzi wanaiona kuanzia {{.day}}. Mwisho ni {{.due}}."
plan.beans: Kwa maharagwe halisi
plan.kit: Kila jozi inahitaji takriban maharagwe 50, na ubao wa karatasi au trei ya mayai yenye bakuli kila mwisho.
plan.print-board: Chapisha ubao
plan.look-for: Angalia
plan.minutes: "dakika {{.n}}"
plan.untried: "Muda ni makadirio: mpango huu haujajaribiwa na darasa halisi."

class-today.next-step: Hatua inayofuata
class-today.planned: Yaliyopangwa
class-today.behind: Waliobaki nyuma
class-today.overdue:
  one: kazi 1 imechelewa
  other: "kazi {{.n}} zimechelewa"
class-today.more: "na {{.n}} zaidi"

next-step.reteach:
  one: "Mwanafunzi 1 anarudia kosa hili: “{{.mistake}}”."
  other: "Wanafunzi {{.n}} wanarudia kosa lilelile: “{{.mistake}}”."
next-step.meeting: "Kipindi cha leo ni “{{.title}}”. Kazi yake tayari iko kwenye tableti."
next-step.catch-up:
  one: "Mwanafunzi 1 hajamaliza “{{.task}}”, na muda umepita."
  other: "Wanafunzi {{.n}} hawajamaliza “{{.task}}”, na muda umepita."
next-step.growth: "“{{.title}}” imefikia kipindi chake cha mwisho. Tazama kilichobadilika."
next-step.read-plan: "Kipindi kijacho ni “{{.title}}”, {{.day}}."
next-step.first-lesson: "Anza na “{{.task}}”. Wanafunzi wataliona kwanza wakiingia."
next-step.sign-in: Bado hakuna aliyejibu. Gawa kadi, au onyesha msimbo.
next-step.play: Hakuna kazi iliyochelewa. Wakimaliza, wapange wawili wawili wacheze.
next-step.unit: Uko tayari kwa zaidi? Unaweza kupangiwa wiki sita za hisabati.
next-step.project: Lionyeshe
next-step.then-assign: "Kisha toa mafumbo {{.n}}"
next-step.assign: Litoe
next-step.open-plan: Fungua mpango
next-step.go-over: Ipitieni kwenye projekta
next-step.see-who: Ona ni nani
next-step.see-growth: Tazama ukuaji
next-step.open-room: Fungua chumba

done.step-assigned: Kazi imetolewa.
done.unit-scheduled: Mada imepangwa. Kazi ya kila kipindi itawafikia wanafunzi siku yake.
done.unit-already: Wanafunzi hawa tayari wana mada hii katika wiki hizo, kwa hiyo hakuna kilichobadilika. Hii ndiyo ratiba yake.
done.unit-cancelled: Mada imefutwa, na kazi zake zimeondolewa.
done.meeting-move: Kipindi kimehamishwa. Kazi zinafuata tarehe zilizo hapa chini.
done.meeting-move-back: Uhamisho umetenguliwa. Kazi zinafuata tarehe zilizo hapa chini.
done.meeting-skip: Kipindi kimerukwa. Kazi zinafuata tarehe zilizo hapa chini.
done.meeting-bring-back: Kipindi kimerudishwa. Kazi zinafuata tarehe zilizo hapa chini.

refused.no-unit: Chagua mada.
refused.no-weekdays: Chagua angalau siku moja ya wiki.
refused.day-out-of-range: Chagua tarehe kuanzia leo hadi mwaka mmoja ujao.
refused.unit-overlaps: Wanafunzi hawa wana mada nyingine katika wiki hizo. Anza ikiisha, au ifute kwanza.
refused.unit-too-much-work: Darasa linaweza kuwa na kazi 1,000. Ondoa za zamani, au futa mada iliyokwisha.
refused.meeting-too-early: Vipindi hufuata mpangilio wake. Chagua tarehe baada ya kipindi kilichotangulia.
refused.meeting-skipped: Kipindi hicho kimerukwa. Kirudishe kabla ya kukihamisha.
refused.meeting-day-taken: Siku ya kipindi hicho imepita, kwa hiyo hakiwezi kurudishwa. Mpango wake bado unapatikana.
