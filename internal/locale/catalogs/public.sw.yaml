# Model-made, and not yet read by a native speaker.
nav.about: Kuhusu tovuti hii
privacy.title: Faragha
privacy.lead: Seva hii huhifadhi nini, nani huona, na kwa muda gani. Haya ni maelezo, si cheti wala ushauri wa kisheria.
privacy.demo: Hili ni onyesho lenye wanafunzi wa kuigwa. Data yake hufutwa seva inaposimamishwa.
privacy.ask: Umuulize nani
privacy.nobody-named: Hakuna aliyetajwa kwa seva hii. Muulize mwalimu wa darasa, au aliyekupa anwani hii.
privacy.rights: Mwalimu wa darasa anaweza kusahihisha jina la mwanafunzi, kukupa nakala ya rekodi yake, au kuifuta. Mgeni anaweza kufuta mchezaji wake mwenyewe.
privacy.stored: Kinachohifadhiwa
privacy.stored-pupil: Jina la mwanafunzi, namba yake ya shule na darasa lake, pamoja na majina na madarasa ya awali. Mnyama wake, picha za kuingia na msimbo wa kadi, na mipangilio ya lugha na kusomewa kwa sauti.
privacy.stored-work: "Kazi yake, na muda wa kila sehemu: majibu, vidokezo na makosa yanayoelekea katika masomo na mafumbo, hatua na matokeo ya michezo, na beji. Mbegu na ubao aliochagua."
privacy.stored-class: Jina la darasa, mipangilio na mwaka wake wa masomo, walimu wa sasa na wa zamani, vikundi, kazi, vitengo na mashindano yake. Alama ya mwisho ya kila mwanafunzi ya kuwepo au kuondoka, na majibu ya swali la mwisho la mwalimu.
privacy.stored-guest: Mgeni ni yeyote anayejibu au kucheza bila darasa. Kazi yake pia huhifadhiwa, pamoja na jina la utani na mnyama akivichagua, na kama mwanafunzi amesema si yake. Kusoma kurasa tu hakuhifadhi chochote kwenye seva.
privacy.stored-teacher: Jina la mtumiaji la mwalimu, jukumu, mara ya mwisho kuingia na mafumbo yake, na jina lake katika orodha ya madarasa ya shule. Mialiko iliyo wazi. Akiwa ameunganisha akaunti ya shule, kitambulisho na barua pepe yake.
privacy.stored-secrets: "Manenosiri, vipindi vya kuingia, viungo vya mara moja na msimbo wa mgeni wa kifaa kingine, kila kimoja kama hashi tu: umbo linaloweza kukaguliwa lakini si kusomwa."
privacy.stored-school: Mipangilio ya shule, kila mara msimamizi alipojiunga na darasa, na kumbukumbu ya ukaguzi ya walichofanya wafanyakazi, kama kuingia, kuingiza, kuhamisha na kufuta. Kumbukumbu haimtaji mtoto yeyote.
privacy.not-stored: Mancala haiombi barua pepe, tarehe ya kuzaliwa, picha wala sauti ya mtoto. Orodha ya darasa iliyopakiwa ikiwa na safu hizo, hushikiliwa kwenye kumbukumbu ya muda tu, na hazihifadhiwi isipokuwa zichaguliwe kuwa jina au namba ya shule. Anwani za mtandao huhesabiwa kwenye kumbukumbu ya muda tu, ili kupunguza kubahatisha na maombi ya kupindukia.
privacy.device: Kwenye kifaa chako, vidakuzi na hifadhi ya kivinjari hukumbuka aliyeingia, darasa na mwanafunzi wa mwisho, ukurasa wa kurudi, na mipangilio kama lugha na sauti. Kimoja hukitambulisha kifaa, ili kuhesabu misimbo isiyo sahihi.
privacy.seen: Nani huona
privacy.seen-teachers: Walimu wa darasa huona yote yaliyohifadhiwa kuhusu wanafunzi wake, na wanaweza kuyahamisha na kuyachapisha. Walimu wengine hawaoni. Hakuna mwalimu anayeona kazi ya mgeni, isipokuwa mwanafunzi aidai kuwa yake au uwe mchezo na mwanafunzi.
privacy.seen-admins: Wasimamizi huona wafanyakazi, kumbukumbu ya ukaguzi, jina na ukubwa wa kila darasa, na majina na namba za wanafunzi wanapoingiza orodha au kuorodhesha walioondoka. Ili kuona kazi za wanafunzi hujiunga na darasa, na walimu wake huonyeshwa. Wanaweza pia kuweka upya nenosiri la mwalimu, jambo linalorekodiwa.
privacy.seen-classmates: Wanadarasa huona jina la kwanza, herufi za mwanzo na mnyama wa kila mmoja, nani yupo, michezo wanayocheza pamoja, na nafasi za mashindano isipokuwa mwalimu azifiche. Mwingine yeyote anayejiunga na mchezo kwa kiungo chake huona mnyama na hatua.
privacy.seen-code: Yeyote mwenye msimbo wa darasa lililo wazi huona majina ya kwanza, herufi za mwanzo na wanyama wa wanafunzi wake. Kadi ya mwanafunzi, au msimbo na picha zake, huingiza mtu kama yeye. Mwalimu akizima picha, msimbo unatosha.
privacy.seen-operator: Anayeendesha seva anaweza kusoma hifadhidata na nakala zake rudufu, ambazo Mancala haizisimbi, na huenda akaweka kumbukumbu zake za mtandao. Anwani ya ukurasa huu isipoanza na https, muunganisho nao haujasimbwa.
privacy.others: Huduma nyingine
privacy.no-tracking: Kurasa hazipakii chochote kutoka tovuti nyingine. Hakuna matangazo, ufuatiliaji wala gumzo, na hakuna kinachotumwa kwa watengenezaji wa Mancala.
privacy.voices: Kusoma kwa sauti hutumia sauti za kivinjari. Hutumia ya mtandaoni ikiwa mwalimu aliichagua, au za kifaa zikikosekana, zikiwa za kiroboti au zikishindwa. Hapo kivinjari hutuma maneno, yanayoweza kuwa na majina ya kwanza, kwa mtengenezaji wa sauti hiyo.
privacy.provider: Walimu wanaweza kuingia kupitia {{.host}}. Huduma hiyo hujua wanapoingia, na huiambia seva hii kitambulisho, jina na barua pepe yao. Mancala haiitumii chochote kuhusu wanafunzi.
privacy.no-provider: Seva hii haitumii huduma yoyote ya nje ya kuingia.
privacy.kept: Seva hii huhifadhi kwa muda gani
privacy.classes-stay: Wanafunzi na kazi zao huhifadhiwa hadi mwalimu awafute. Kumwondoa mwanafunzi au kuweka darasa kwenye kumbukumbu hakufuti chochote.
privacy.classes-expire: Darasa lililowekwa kwenye kumbukumbu hufutwa, pamoja na wanafunzi na kazi zao, baada ya {{.period}}. Hilo husubiri wafanyakazi wawe wameonywa kwa {{.warning}}, kwa hiyo linaweza kuchelewa. Wanafunzi wengine, hata walioondolewa, huhifadhiwa hadi mwalimu awafute.
privacy.guests-stay: Mgeni huhifadhiwa hadi afute mchezaji wake.
privacy.guests-expire: Mgeni hufutwa baada ya {{.period}} bila kucheza.
privacy.staff-stay: Akaunti ya mwalimu huhifadhiwa hadi msimamizi aiondoe. Jina lake la mtumiaji hubaki kwenye kumbukumbu ya ukaguzi, ambayo haiishi muda.
privacy.backups: Seva imepangwa kutengeneza nakala rudufu kila siku inayofanya kazi, na kuhifadhi za {{.period}}. Data iliyofutwa hubaki humo hadi zibadilishwe.
privacy.no-backups: Seva hii haitengenezi nakala rudufu za kila siku. Za awali, na ile inayotengenezwa kabla ya kila usasishaji, hubaki hadi mtu azifute.
privacy.copies: Kufuta hakugusi faili zilizohamishwa, machapisho wala nakala nyingine walizotengeneza wafanyakazi, wala hifadhidata iliyobadilishwa wakati wa kurejesha. Mchezo na mtu mwingine hubaki wake, bila jina.
privacy.sessions: Mwanafunzi hutolewa baada ya {{.pupil}}. Mwalimu hutolewa baada ya {{.idle}} bila matumizi, au {{.longest}} kwa jumla. Kifaa husahau wageni wake baada ya {{.guest}} bila matumizi.
privacy.hours:
  one: saa {{.n}}
  other: saa {{.n}}
privacy.days:
  one: siku {{.n}}
  other: siku {{.n}}
privacy.months:
  one: mwezi {{.n}}
  other: miezi {{.n}}
a11y.title: Ufikivu
a11y.lead: Kilichojaribiwa na kisichojaribiwa. Majaribio yote ni ya kiotomatiki. Hakuna aliyekagua wala kuithibitisha Mancala, na haidai kutimiza kiwango chochote.
a11y.using: Njia za kuitumia
a11y.use-keys: Kwa kibodi, Tab na Enter hufikia na kubonyeza kila jibu. Kwenye ubao, 1 hadi 6 hucheza shimo, mishale huuzunguka, B huusoma kwa kisoma skrini, na Escape huruka uhuishaji.
a11y.use-speech: Kitufe cha spika husoma ukurasa wa mtoto kwa sauti, ikiwa kifaa kina sauti ya lugha hiyo. Kila hatua ya somo pia huonyesha kazi yake kwa picha.
a11y.use-settings: Kurasa hufuata mipangilio ya kifaa ya hali ya giza na kupunguza mwendo. Hakuna jibu wala hatua yenye muda wa kuhesabiwa.
a11y.tested: Kilichojaribiwa
a11y.tested-rules: "Kila aina ya ukurasa hukaguliwa katika Chromium na axe-core, kwa kanuni zake za WCAG 2.2 viwango A na AA: hali ya mwanga kwa ukubwa wa kompyuta, na ya mwanga na giza kwa ukubwa wa simu. Zana kama hiyo hupata baadhi tu ya vikwazo."
a11y.tested-keys: Masomo ya kozi kuu, mafumbo na mchezo mzima humalizwa kwa kibodi pekee. Baada ya kila jibu, jaribio hukagua kilicholengwa na maneno yanayotolewa kwa visoma skrini.
a11y.tested-fit: "Kila aina ya ukurasa hukaguliwa kama kuna maneno yaliyokatika, katika lugha ndefu zaidi: kwa ukubwa wa simu, kishikwambi na kompyuta, kwa upana wa pikseli 320, na katika nafasi inayobaki ukikuza 200%."
a11y.tested-motion: Mwendo ukipunguzwa, hakuna mbegu inayoruka juu ya ubao.
a11y.tested-no-reading: Mtoto wa kuigwa asiyesoma chochote humaliza masomo ya msingi, kwa kufuata mkono unaoelekeza na kubahatisha.
a11y.tested-speech: Kusoma kwa sauti hukaguliwa kwa vibadala vya sauti za vivinjari.
a11y.tested-browsers: "Masomo na michezo huchezwa pia kwa njia nyingine tatu: bila skripti; katika Firefox na WebKit; na katika Chromium bila vipengele vinavyokosekana kwenye vishikwambi vya zamani."
a11y.untested: Kisichojaribiwa
a11y.untested-people: Hakuna mtoto, mwalimu wala mtu mwenye ulemavu aliyeshiriki katika majaribio.
a11y.untested-aids: Hakuna kisoma skrini wala sauti halisi iliyosikilizwa. Vionyeshi vya breli, swichi, udhibiti kwa sauti, vikuzaji na hali za utofautishaji mkubwa havijajaribiwa.
a11y.untested-staff: Kurasa za walimu hazijapitiwa kwa kibodi pekee, na ufikivu wa faili zinazohamishwa haujakaguliwa.
a11y.untested-devices: Hakuna kilichojaribiwa kwenye kishikwambi, simu wala printa halisi.
a11y.untested-languages: Tafsiri zinazokuja na Mancala zimetengenezwa na modeli, na hakuna mzungumzaji asilia aliyezisoma.
a11y.barrier: Kitu kikikuzuia
a11y.tell: Mwambie mwalimu wa darasa, au anayeendesha seva hii. Taja ukurasa, na kifaa au kisaidizi unachotumia.
