# Model-made, and not yet read by a native speaker.
school.import: Ingiza
done.school-imported: Orodha ya shule imehifadhiwa.
done.school-imported-partly: Orodha ya shule imehifadhiwa, isipokuwa safu ambazo hukujibu. Iingize tena ili uzijibu.
audit.import.school: Aliingiza orodha ya shule
audit.import.new-year: Alianzisha mwaka mpya
audit.import.school-class: Alibadilisha wanafunzi wa darasa kwa orodha ya shule
audit.import.moved-out: Alihamisha wanafunzi kutoka darasani kwa orodha
audit.import.class-ended: Aliweka darasa kumbukumbuni kwa mwaka mpya
audit.sharing.listed: Alimpa mwalimu darasa kwa orodha ya shule
preview.moving-count: "Wanahamia hapa na kazi zao: {{.count}}"
preview.move-and-add: Hamisha na uongeze wanafunzi

school-list.class: Darasa
school-list.teacher: Mwalimu
school-list.too-large: Faili hiyo ni kubwa mno. Orodha ya shule inaweza kuwa hadi MB 5, au MB 50 ikishafunguliwa.
school-list.too-many: Orodha hiyo ni ndefu mno. Inaweza kuwa na hadi wanafunzi 10,000 na madarasa 1,000, katika safu 20,000 za jedwali au 200,000 za kila faili ndani ya zip.
school-list.no-class-column: Hatukupata safu wima ya madarasa. Orodha inahitaji safu ya vichwa, yenye “Darasa” juu ya darasa la kila mwanafunzi.
school-list.no-name-column: Hatukupata safu wima ya majina ya wanafunzi. Ipe kichwa “Jina”.
school-list.no-pupils: Orodha hiyo haina mwanafunzi aliye darasani sasa. Hakikisha ni ya mwaka huu au ujao.
school-list.bundle-files: Zip ya OneRoster inahitaji users.csv, classes.csv na enrollments.csv, na hii inakosa angalau moja. Pakia orodha nyingine yoyote kama CSV au xlsx, bila zip.
school-list.bundle-twice: Zip hiyo ina zaidi ya orodha moja. Weka kwenye zip ile unayotaka tu.
school-list.bundle-columns: Faili moja ndani ya zip hiyo inakosa kichwa katika safu yake ya kwanza. users.csv inahitaji sourcedId, givenName na familyName; classes.csv inahitaji sourcedId na title; enrollments.csv inahitaji classSourcedId, userSourcedId na role.
school-list.bundle-broken: Zip hiyo imeharibika, ina nenosiri, au ina faili ya CSV isiyo kamili. Itoe tena, bila nenosiri.
school-list.bundle-resaved: Zip hiyo ina tarehe isiyoanza na mwaka, kama 2027-07-31, au namba iliyokadiriwa, kama 2.027E+11. Itoe tena, na usihifadhi faili zake kutoka lahajedwali.
school-list.skip-no-class: Hana darasa
school-list.skip-same-id: Namba ya shule sawa na ya safu iliyotangulia
school-list.doubt-status: Baadhi ya wanafunzi wana hali tusiyoijua, kwa hiyo tumewaacha. Ondoa kwenye orodha walioondoka.
school-list.doubt-no-ids: Si kila mwanafunzi ana namba ya shule. Asiye nayo anatambuliwa kwa jina katika darasa lake, na tunauliza kabla ya kumhamisha.
school-list.doubt-row-numbers: Wanafunzi wengi wana namba moja, kwa hiyo tumeichukulia safu hiyo kuwa namba za safu na kuiacha.
school-list.doubt-enrolments: Baadhi ya usajili unataja mtu au darasa lisilo ndani ya zip. Tumeuacha.
school-list.doubt-changes-only: Zip hii inasema ina mabadiliko tu, kwa hiyo mwanafunzi asiyemo hachukuliwi kuwa ameondoka. Orodha kamili (bulk) ni salama zaidi.

school-import.title: Ingiza madarasa yote
school-import.file: Orodha ya shule
school-import.file-detail: CSV au Excel (.xlsx) yenye safu za Jina na Darasa, na ukiwa nazo Namba ya usajili na Mwalimu. Au zip ya OneRoster. Kwa mwanafunzi tunahifadhi jina, namba ya shule na darasa.
school-import.paste: Au bandika safu kutoka lahajedwali
school-import.purpose: Orodha hii ni ya nini?
school-import.update: Sasisha madarasa ya mwaka huu
school-import.update-detail: Huunda madarasa mapya, na kuongeza na kuhamisha wanafunzi. Hakuna anayeondolewa.
school-import.new-year: Anzisha mwaka mpya
school-import.new-year-detail: Huweka madarasa ya zamani kumbukumbuni. Wanaorudi huhamia darasa lao jipya, na kazi na kadi zao.
school-import.year: Kwa mwaka mpya, jina lake
school-import.year-name: Upe mwaka mpya jina la hadi herufi 80, kama 2027-28. Hakuna kilichohifadhiwa.
school-import.year-unchosen: Umeupa mwaka mpya jina, lakini hukuchagua “Anzisha mwaka mpya”. Chagua hilo, au futa jina.
school-import.this-year: "Mwaka huu: {{.name}}"
school-import.started: "Ulianza: {{.date}}"
school-import.will-start: Hii inaanzisha mwaka “{{.name}}”.
school-import.export-first: "Kazi huhama pamoja na kila mwanafunzi, kwa hiyo ripoti za madarasa ya zamani hazitaionyesha tena. Walimu wanaotaka ripoti hizo wazipakue kwanza."
school-import.no-change: Orodha hii haibadilishi darasa wala mwanafunzi yeyote.
school-import.questions: Ni mtoto yuleyule, au mwingine?
school-import.questions-detail: Kila safu hapa ina jina au namba ya mwanafunzi anayejulikana, lakini si vyote viwili. Safu isiyo na jibu huachwa, na tutauliza tena utakapoingiza orodha.
school-import.questions-new-year: Jibu kabla ya kuanza mwaka. Mwanafunzi anayerudi ambaye safu yake imeachwa hubaki katika darasa lililo kumbukumbuni, na hawezi kuingia hadi orodha nyingine imhamishe.
school-import.same-names: "Nisipojibu na mwanafunzi mmoja tu ana jina hilo, ni mtoto yuleyule (safu: {{.count}})"
school-import.no-answer: Bado hakuna jibu
school-import.same-as: "Ni mtoto yuleyule: {{.name}}"
school-import.more: "Hazijaonyeshwa: {{.count}}. Hifadhi, kisha ingiza orodha tena kuona zaidi."
school-import.teachers: "Walimu wa kuoanisha na akaunti: {{.count}}"
school-import.teachers-detail: Akaunti utakayochagua itafundisha madarasa yao, na kuona kazi za wanafunzi hao. Chaguo lako litakumbukwa baadaye.
school-import.nobody: Bado hakuna
school-import.new-class: Darasa jipya
school-import.new: Wapya
school-import.moved: Wanahamia
school-import.stay: Wanabaki
school-import.column: "“{{.heading}}”: {{.use}}"
school-import.start: Anzisha mwaka mpya
school-import.save: Hifadhi madarasa yote
school-import.stale: Madarasa au wanafunzi wamebadilika tangu hakikisho lile, kwa hiyo hili ni jipya. Bado hakuna kilichohifadhiwa.
school-import.class-too-full: Orodha hiyo ingeweka zaidi ya wanafunzi 500 katika darasa moja. Kagua safu yake ya madarasa. Hakuna kilichohifadhiwa.
school-import.year-needs-all: Zip hiyo ina mabadiliko tu. Mwaka mpya unahitaji orodha kamili (bulk).
school-import.many-moves: "Orodha hii inahamisha wanafunzi wengi, kwa hiyo hakuna kilichohifadhiwa. Ikiwa ni ya mwaka jana, toa orodha mpya. Ikiwa ni ya mwaka ujao, tumia --new-year NAME. Ili kuihifadhi ilivyo, tumia --allow-many-moves."
school-import.same-classes: "Hii inaonekana kuwa orodha ya mwaka huu: karibu kila mwanafunzi yuko katika darasa alilomo sasa. Hakuna kilichohifadhiwa. Ondoa --new-year au, ikiwa madarasa yenu hubaki na majina yao, ongeza --allow-same-classes."

school-report.many-moves: "Orodha hii inahamisha wanafunzi wengi. Ikiwa ni ya mwaka ujao, itumie kuanzisha mwaka mpya: la sivyo wataingia madarasa yenye kazi za mwaka jana."
school-report.same-classes: "Hii inaonekana kuwa orodha ya mwaka huu: karibu kila mwanafunzi yuko katika darasa alilomo sasa. Hata hivyo mwaka mpya utaweka madarasa hayo kumbukumbuni, na kumaliza misimbo na kazi zake."
school-report.second-class: Orodha hii inaunda darasa la pili liitwalo “{{.name}}”, kwa sababu halifanani na lililopo. Hakikisha kuwa ni orodha ya mwaka huu.
school-report.started-already: Mwaka “{{.name}}” umeshaanzishwa, kwa hiyo orodha hii haiweki chochote kumbukumbuni.
school-report.in-class: "{{.name}} ({{.class}})"
school-report.move: "{{.name}}, kutoka {{.from}} hadi {{.class}}"
school-report.known-as: "{{.name}}, hapa anaitwa {{.other}}"
school-report.made: "Madarasa mapya: {{.count}}"
school-report.stay: "Wanaobaki: {{.count}}"
school-report.added: "Wanafunzi wapya: {{.count}}"
school-report.added-detail: Kila mmoja anahitaji kadi, ambayo mwalimu wake huchapisha.
school-report.moved: "Wanaohama darasa: {{.count}}"
school-report.moved-detail: Wanabaki na kazi, kadi na picha zao.
school-report.leavers: "Walioondoka, hawamo kwenye orodha hii: {{.count}}"
school-report.not-returned: "Waliobaki katika madarasa ya zamani: {{.count}}"
school-report.leavers-detail: Kuingiza orodha hakufuti mtu. Wanabaki darasani mwao na kazi zao, na wanaweza kuingia isipokuwa darasa liwekwe kumbukumbuni au mwalimu awaondoe. Ikiwa shule imeweka muda wa kuhifadhi, unahusu madarasa yaliyo kumbukumbuni.
school-report.untaught: "Madarasa yasiyo na mwalimu: {{.count}}"
school-report.untaught-detail: Hakuna anayeweza kuchapisha kadi zao hadi msimamizi, au orodha ya baadaye, iwape mwalimu.
school-report.joining: "Walimu wanaojiunga na darasa: {{.count}}"
school-report.joining-detail: "Wataona kazi za wanafunzi wake."
school-report.kept-off: "Walimu walioondolewa kwenye darasa: {{.count}}"
school-report.kept-off-detail: "Orodha bado inawataja, lakini haiwarudishi. Walimu wa darasa wanaweza kuwarudisha katika mipangilio yake."
school-report.closed: "Madarasa ya orodha yaliyo kumbukumbuni: {{.count}}"
school-report.closed-detail: Yanabaki kumbukumbuni, kwa hiyo wanafunzi wake hawawezi kuingia.
school-report.renamed: "Wameorodheshwa kwa jina lingine: {{.count}}"
school-report.renamed-detail: Tumewachukulia kuwa mtoto yuleyule. Wanabaki na jina walilo nalo hapa, ambalo mwalimu anaweza kubadilisha.
school-report.same-id: "Wanafunzi wenye namba moja ya shule: {{.count}}"
school-report.same-id-detail: Majina yao ni tofauti, kwa hiyo tumewachukulia kuwa watoto tofauti.
school-report.removed: "Walioondolewa na mwalimu wao: {{.count}}"
school-report.removed-detail: Wanabaki nje ya darasa hili hadi mwalimu awarudishe.
school-report.repeats: "Safu za pili za mwanafunzi mmoja: {{.count}}"
school-report.repeats-detail: Safu nyingine ni mwanafunzi yuleyule, kama baada ya kuunganisha, kwa hiyo hizi zinaachwa.
school-report.ended: "Madarasa ya kuweka kumbukumbuni: {{.count}}"
school-report.ended-detail: Misimbo yao inaacha kufanya kazi, na michezo iliyopangwa na walimu inasimama. Mwalimu anaweza kulifungua tena katika mipangilio yake.
school-report.several: "Wameorodheshwa katika madarasa kadhaa: {{.count}}"
school-report.several-detail: Hapa mwanafunzi yuko katika darasa moja. Hawa wanaenda kwa lililoonyeshwa.
school-report.unlisted: "Madarasa yasiyo kwenye orodha hii: {{.count}}"
school-report.unlisted-detail: Yanabaki wazi.
school-report.skipped: "Safu zilizorukwa: {{.count}}"
school-report.skipped-detail: Hizi haziongezi wala kuhamisha mtu. Katika zip, ni safu za users.csv.
