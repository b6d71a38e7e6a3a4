# The growth page, and the reports that go home.
growth.link: Ukuaji, na ripoti za nyumbani
growth.title: Ukuaji, {{.date}}
growth.home-reports: Ripoti za nyumbani
growth.certificates: Vyeti
growth.a-page-each: Ukurasa mmoja kwa kila mtoto, kwa lugha aliyowekewa kwenye Wanafunzi, au ya darasa, au yako.
growth.no-certificate: "Bado hawajamaliza somo, kwa hiyo hawana cheti: {{.names}}"
growth.nothing-yet: Bado hakuna aliyemaliza jaribio
growth.assign-checks: Toa jaribio la mchezo au la namba kabla ya kufundisha, na lingine baadaye.
growth.game-check: Jaribio la mchezo
growth.compared: "Wanafunzi waliofanya la kwanza na la baadaye: {{.n}} kati ya {{.all}}. Ni hao tu wanaolinganishwa."
growth.mean: "Wastani wa alama kati ya {{.most}}: {{.before}} kabla, {{.after}} baada"
growth.decimal: "{{.whole}}.{{.tenths}}"
growth.showing: Wanafunzi walioonyesha ujuzi
growth.before: Kabla
growth.after: Baada
growth.higher: "Waliopata alama zaidi: {{.n}} kati ya {{.all}}."
growth.unmoved: "Hawajapanda ({{.n}}):"
growth.full: "Alama zote mara zote mbili ({{.n}}):"
growth.no-after: "Bado hawana la baada ({{.n}}):"
growth.no-before: "Hawana la kabla ({{.n}}):"
growth.time: Muda uliotumika
growth.under-a-minute: chini ya dakika 1
growth.minutes: dakika {{.minutes}}
growth.hours: saa {{.hours}} na dakika {{.minutes}}
growth.minutes-alone: dakika {{.minutes}}
growth.hours-alone: saa {{.hours}} na dakika {{.minutes}}
growth.time-median:
  one: Takriban {{.median}}, kwa mwanafunzi 1.
  other: Takriban {{.median}} kwa mwanafunzi, ambao ni muda wa katikati kati ya wanafunzi {{.n}}.
growth.time-median-short:
  one: Chini ya dakika moja hadi sasa, kwa mwanafunzi 1.
  other: Chini ya dakika moja kwa mwanafunzi hadi sasa, ambao ni muda wa katikati kati ya wanafunzi {{.n}}.
growth.time-range: Mchache zaidi ni {{.least}}, mwingi zaidi {{.most}}, na jumla {{.total}}.
growth.time-method: Haya ni makadirio ya muda wao wote kwenye programu. Yanajumlisha muda kati ya jibu moja na linalofuata, isipokuwa unaozidi dakika {{.gap}}, na urefu wa kila mchezo, bila kuzidi sekunde {{.move}} kwa mwendo. Kazi ya projekta au ya maharagwe halisi haihesabiwi.
growth.method: Kabla ni jaribio la kwanza alilomaliza mwanafunzi, na baada ni la mwisho. Kuonyesha ujuzi ni kutatua mafumbo yake mawili, kwa nafasi moja bila dokezo; la kwanza likikosewa, la pili haliulizwi wala halipati alama. Mafumbo hubadilika kati ya majaribio, na ni machache kiasi kwamba bahati inaweza kubadili alama. Hakuna darasa la kulinganisha, kwa hiyo ukurasa huu hauwezi kusema nini kilileta mabadiliko. Majaribio ni yetu wenyewe, na hayajatumiwa kwa wanafunzi halisi.
growth.each-pupil: Muda na alama za kila mwanafunzi

home-report.lead: Darasa letu linajifunza mancala, mchezo ambao watoto huhesabu, hujumlisha na kupanga mbele.
home-report.work: Alichofanya mtoto wako
home-report.lessons:
  one: Amemaliza somo 1.
  other: Amemaliza masomo {{.n}}.
home-report.time: Ametumia takriban {{.time}} kwa masomo, mafumbo na michezo.
home-report.game: Maswali kuhusu mchezo
home-report.numbers: Maswali kuhusu namba
home-report.score: "{{.date}}: alipata {{.right}} kati ya maswali {{.asked}} aliyoulizwa"
home-report.only-one: Mtoto wako amefanya maswali haya mara moja, kwa hiyo bado hatuwezi kusema nini kimebadilika.
home-report.gained: "Stadi zilizoboreka, ambazo maswali yake yote yalijibiwa sawa:"
home-report.unmeasured: Mtoto wako bado hajamaliza maswali yetu mafupi, kwa hiyo hakuna alama za kukuonyesha.
home-report.caution: Haya yalikuwa maswali machache ndani ya mchezo, si mtihani wa shule. Alama zinaweza kupanda au kushuka kwa bahati. Jibu sahihi linaweza kuleta swali moja zaidi, kwa hiyo idadi ya maswali inaweza kubadilika.
home-report.try: "Mchezo wa kujaribu nyumbani: {{.game}}"
home-game.last-bean: Haragwe la mwisho
home-game.last-bean-how: Panga vikombe sita kwa duara, kila kimoja na maharagwe matatu. Chukua yote ya kikombe kimoja. Mtoto aonyeshe kikombe ambapo la mwisho litaangukia. Kisha yadondoshe moja moja, kuanzia kikombe kinachofuata, muone. Pokezaneni.
home-game.quick-look: Tazama haraka
home-game.quick-look-how: Funika hadi maharagwe sita kwa kikombe. Kiinue kwa sekunde mbili, kisha funika tena. Uliza “Umeona mangapi? Ukiongeza moja? Ukipunguza moja?” Hesabuni pamoja kuhakikisha. Kisha badilishaneni, mtoto akuulize wewe.
home-game.two-handfuls: Konzi mbili
home-game.two-handfuls-how: Kila mmoja achukue konzi ndogo ya maharagwe na kuyahesabu. Uliza “Nani ana mengi zaidi? Amezidi kwa mangapi? Kwa pamoja tuna mangapi?” Yapangeni mistari miwili sambamba kuhakikisha. Chezeni mara tano.
home-game.hide-some: Ficha baadhi
home-game.hide-some-how: Hesabuni maharagwe kumi pamoja. Mtoto akiangalia pembeni, ficha baadhi mkononi. Ahesabu yaliyobaki, aseme umeficha mangapi. Fungua mkono kuhakikisha, kisha badilishaneni. Kama kumi ni vigumu, anzeni na matano.
home-game.share-out: Zunguka tena
home-game.share-out-how: Panga vikombe vinne kwa duara. Hesabuni konzi kubwa ya maharagwe. Uliza “Tukidondosha moja katika kila kikombe, tutazunguka mara ngapi kamili? Yatabaki mangapi?” Jaribuni muone. Kisha chezeni na vikombe vitano au sita.
