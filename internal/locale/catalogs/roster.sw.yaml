# Model-made, and not yet read by a native speaker.
roster.too-large: Faili hiyo ni kubwa mno. Orodha ya darasa isizidi MB 5, au MB 50 baada ya faili ya Excel kufunguliwa.
roster.too-many: Wanafunzi ni wengi mno. Darasa halizidi wanafunzi 500, kwa hiyo gawa orodha katika madarasa.
roster.unreadable: Hatuwezi kusoma faili hiyo bila kuharibu majina. Katika programu yako ya majedwali, ihifadhi kama “CSV UTF-8” au Excel (.xlsx) bila nenosiri, au bandika majina.
roster.web-page: Faili hiyo ni ukurasa wa wavuti au hati, hata kama jina lake linaishia na .xls. Ifungue katika programu yako ya majedwali na uihifadhi kama “CSV UTF-8” au Excel (.xlsx), au bandika majina.
roster.empty: Hatukupata majina katika orodha hiyo.

roster.doubt-names: Hatukutambua safu wima yenye majina. Ipe kichwa “Jina”, au ichague kwenye hakikisho.
roster.doubt-order: Orodha haina vichwa, kwa hiyo tumesoma jina la kwanza kisha la mwisho. Hakikisha ni sahihi.
roster.doubt-last-first: Kichwa kinasema majina ya mwisho yanatangulia, lakini hakuna koma ya kuonyesha yanapoishia. Tumeacha kila jina lilivyoandikwa.
roster.doubt-header: Hatuna uhakika ni safu ipi yenye vichwa. Hakikisha hakuna mwanafunzi aliyeachwa mwanzoni mwa orodha.
roster.doubt-columns: Hakuna kichwa kinachoonyesha majina yalipo, kwa hiyo tumefuata yaliyomo. Hakikisha majina ni kamili na yamepangwa sawa.
roster.doubt-last-names: Hatukupata majina ya mwisho, lakini huenda yako katika safu wima iliyo kando. Ikiwa ndivyo, ichague kwenye hakikisho.
roster.doubt-half-names: Safu wima ya majina ya mwisho ni tupu, kwa hiyo tumesoma majina ya kwanza tu.
roster.doubt-status: Baadhi ya wanafunzi wana hali tusiyoijua, kwa hiyo tumewaacha. Ruka walioondoka.
roster.doubt-rounded-ids: Programu ya majedwali imefupisha baadhi ya namba za usajili, kama 2.027E+11, kwa hiyo tumeziacha. Ili kuzihifadhi, fanya safu wima hiyo iwe maandishi kisha utoe orodha tena.
roster.doubt-ids: Wanafunzi wawili wana namba moja ya usajili. Tumemwachia wa kwanza tu.

roster.skip-title: Anwani iliyo juu ya orodha
roster.skip-header: Vichwa vimerudiwa
roster.skip-no-name: Hakuna jina
roster.skip-not-pupil: Safu ya alama, si mwanafunzi
roster.skip-adult: Ni mfanyakazi au mwanafamilia
roster.skip-gone: Ameandikwa kuwa hasomi hapa tena
roster.skip-repeat: Mwanafunzi na namba ya usajili vimo katika safu ya awali
roster.skip-long: Jina au namba inazidi herufi 80
roster.skipped-row: "Safu ya {{.line}} imerukwa: {{.text}} ({{.reason}})"

roster.hidden:
  one: Tumeacha safu 1 iliyofichwa au kuchujwa katika faili.
  other: Tumeacha safu {{.n}} zilizofichwa au kuchujwa katika faili.
roster.sheet: Tumesoma jedwali “{{.sheet}}”.
roster.column: Safu wima {{.number}}
roster.column-headed: "Safu wima {{.number}}: {{.heading}}"
roster.header: Vichwa
roster.no-header: Hakuna vichwa
roster.row: "Safu ya {{.line}}: {{.text}}"
roster.no-column: Hakuna
roster.first: Jina la kwanza, au jina kamili
roster.last: Jina la mwisho
roster.second-last: Jina la pili la ukoo
roster.id: Namba ya usajili
