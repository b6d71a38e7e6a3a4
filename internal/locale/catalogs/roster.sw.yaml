# Model-made, and not yet read by a native speaker.
roster.too-large: Faili hiyo ni kubwa mno. Orodha ya darasa isizidi MB 5, au MB 50 baada ya faili ya Excel kufunguliwa.
roster.too-many: Wanafunzi ni wengi mno. Darasa halizidi wanafunzi 500, kwa hiyo gawa orodha katika madarasa.
roster.unreadable: Hatuwezi kusoma faili hiyo bila kuharibu majina. Katika programu yako ya majedwali, ihifadhi kama “CSV UTF-8” au Excel (.xlsx) bila nenosiri, au bandika majina.
roster.empty: Hatukupata majina katika orodha hiyo.

roster.doubt-names: Hatukutambua safu wima yenye majina. Ipe kichwa “Jina”, au ichague kwenye hakikisho.
roster.doubt-order: Orodha haina vichwa, kwa hiyo tumesoma jina la kwanza kisha la mwisho. Hakikisha ni sahihi.
roster.doubt-last-first: Kichwa kinasema majina ya mwisho yanatangulia, lakini hakuna koma ya kuonyesha yanapoishia. Tumeacha kila jina lilivyoandikwa.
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

roster.sheet: Tumesoma jedwali “{{.sheet}}”.
roster.column: Safu wima {{.number}}
roster.column-headed: "Safu wima {{.number}}: {{.heading}}"
roster.no-column: Hakuna
roster.first: Jina la kwanza, au jina kamili
roster.last: Jina la mwisho
roster.second-last: Jina la pili la ukoo
roster.id: Namba ya usajili
