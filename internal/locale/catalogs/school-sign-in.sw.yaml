# Model-made, and not yet read by a native speaker.
sso.sign-in: Ingia kwa akaunti yako ya shule
sso.accept: Jiunge kwa akaunti yako ya shule
sso.accept-lead: Tumia akaunti yako ya shule, au chagua jina la mtumiaji na nenosiri.
sso.shared-device: Kwenye kifaa cha pamoja, ukimaliza toka pia kwenye akaunti yako ya shule.
sso.or-password: Au kwa nenosiri
sso.leaving: Tunaelekea kwenye ukurasa wa kuingia wa shule yako
sso.continue: Endelea
sso.account: Akaunti yako ya shule
sso.linked: Unaweza kuingia kwa akaunti yako ya shule.
sso.linked-elsewhere: Umeunganishwa na huduma ya kuingia ambayo seva hii haitumii tena.
sso.link-lead: Iunganishe, nawe utaweza kuingia kwa akaunti hiyo au kwa nenosiri lako.
sso.link: Unganisha akaunti yako ya shule
sso.current: Nenosiri lako la Mancala
sso.unlink-lead: Ukiitenganisha utabaki na nenosiri pekee, na utatolewa kwenye vifaa vingine.
sso.unlink: Tenganisha
sso.no-password: Huna nenosiri hapa. Ukiweka moja, utaweza kuingia hata huduma ya shule isipofanya kazi. Kwanza utaulizwa akaunti yako ya shule.
sso.first-password: Weka nenosiri
sso.ask-for-reset: Huna nenosiri, kwa hiyo hutaweza kuingia tena. Mwombe msimamizi kiungo cha kuchagua nenosiri.
done.sso-linked: Akaunti yako ya shule imeunganishwa.
done.sso-unlinked: Akaunti yako ya shule haijaunganishwa tena.
refused.sso-off: Seva hii haijasanidiwa kwa akaunti za shule.
refused.sso-down: Huduma ya kuingia ya shule haijibu. Manenosiri bado yanafanya kazi, au jaribu tena baadaye.
refused.sso-failed: Kuingia kwa akaunti ya shule kumeshindikana. Jaribu tena. Kukizidi kushindikana, kumbukumbu ya seva inaeleza sababu.
refused.sso-cancelled: Kuingia kumeghairiwa, au shule hairuhusu akaunti hiyo kutumia Mancala.
refused.sso-expired: Jaribio hilo la kuingia limeshatumika, limechukua muda mrefu, au lilianzia kivinjari kingine. Mara hii hakuna kilichobadilika.
refused.sso-address: Akaunti za shule hufanya kazi kwenye anwani hii ya Mancala pekee. Jaribu tena hapa.
refused.sso-signed-out: Mwalimu aliyeanzisha jambo hilo ameshatoka. Hakuna kilichobadilishwa.
refused.first-password: Ukurasa huu hufanya kazi tu mwalimu wake akiwa ameingia kwenye kifaa hiki. Hakuna kilichobadilishwa.
refused.sso-stranger: Akaunti hiyo ya shule haijaunganishwa na mwalimu yeyote hapa. Ingia kwa nenosiri lako uiunganishe kwenye Akaunti, au mwombe msimamizi mwaliko.
refused.sso-name-in-use: Kuna mwalimu hapa anayetumia anwani hiyo kama jina la mtumiaji. Kama ni wewe, ingia kwa nenosiri lako uiunganishe kwenye Akaunti. Kama si wewe, au huna nenosiri, mwombe msimamizi kiungo.
refused.sso-taken: Akaunti hiyo ya shule tayari imeunganishwa na mwalimu hapa. Hakuna kilichobadilishwa.
refused.sso-not-yours: Hiyo si akaunti ya shule uliyounganishwa nayo.
refused.sso-only-way-in: Akaunti yako ya shule ndiyo njia yako pekee ya kuingia. Weka nenosiri kwanza.
refused.sso-domain: Andika kikoa kimoja, yaani sehemu ya anwani baada ya @, kama staff.example.org.
school.sign-in: Kuingia
sso.provider: Mtoa huduma wa shule
sso.answers: Amejibu sasa hivi. Ni kuingia tu kunakoweza kuonyesha kwamba siri ni sahihi.
sso.silent: Hakujibu ipasavyo sasa hivi. Manenosiri bado yanafanya kazi.
sso.issuer: Anwani yake (issuer)
sso.return: Anwani ya kurudi ya kusajili kwake
sso.who: Nani anaweza kuingia
sso.closed: Ni walimu walioalikwa tu, au ambao akaunti zao za shule zimeunganishwa.
sso.open: Yeyote ambaye mtoa huduma anathibitisha anwani yake ya {{.domain}} anaweza kuwa mwalimu hapa.
sso.domain: Fungua kwa wote wa kikoa hiki (tupu kwa kutofungua)
sso.domain-warning: Usifungue kikoa ambacho wanafunzi pia wana anwani. Mwalimu mpya haoni darasa lolote hadi ashirikishwe. Mwalimu aliyeondolewa angeweza kurudi kama mpya, kwa hiyo zima akaunti yake badala ya kumwondoa.
sso.save: Hifadhi
sso.ways: Jinsi kila mwalimu anavyoingia
sso.way-both: Akaunti ya shule au nenosiri
sso.way-school: Akaunti ya shule pekee
sso.way-password: Nenosiri pekee
sso.way-disabled: Akaunti imezimwa
sso.way-none: Hana njia ya kuingia. Weka upya nenosiri lake.
sso.teachers-account: Akaunti ya shule
sso.take-off: Itenganishe ikiwa si ya mwalimu huyu, au ikiwa mtu mwingine anaweza kuitumia. Atatolewa kila mahali. Nenosiri lake halibadiliki.
sso.take-off-only-way: Itenganishe ikiwa si ya mwalimu huyu, au ikiwa mtu mwingine anaweza kuitumia. Atatolewa kila mahali. Hana nenosiri, kwa hiyo atahitaji kiungo cha kuchagua moja.
done.teacher-unlinked: Akaunti ya shule imetenganishwa.
refused.sso-link-changed: Mwalimu huyu ameunganisha akaunti nyingine ya shule tangu ulipofungua ukurasa. Hakuna kilichobadilishwa.
audit.account.school-taken-off: Alitenganisha akaunti ya shule ya mwalimu
audit.sign-in.school: Aliingia kwa akaunti ya shule
audit.account.school-linked: Aliunganisha akaunti ya shule
audit.account.school-unlinked: Alitenganisha akaunti ya shule
audit.account.school-invited: Alikubali mwaliko kwa akaunti ya shule
audit.account.school-domain: Alikuwa mwalimu kupitia kikoa kilicho wazi
audit.setting.domain-opened: Alifungua kuingia kwa kikoa
audit.setting.domain-closed: Alifunga kikoa kilichokuwa wazi
