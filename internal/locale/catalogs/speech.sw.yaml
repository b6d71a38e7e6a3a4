# Model-made, and not yet read by a native speaker.
voice.label: Sauti ya kusomea
voice.best: Iliyo bora kwenye kila kifaa
voice.hear: Sikiliza
voice.online: mtandaoni
voice.detail: Hizi ni sauti za kifaa hiki, kwa hiyo chagua kwenye kifaa kama cha wanafunzi wako. Kifaa cha mwanafunzi hutumia sauti uliyochagua kikiwa nayo katika lugha yake; la sivyo, hutumia sauti yake bora.
voice.absent: Kifaa hiki hakina sauti hiyo katika lugha hii. Inabaki imechaguliwa kwa vifaa vilivyo nayo.
voice.failed: Sauti hiyo haikusikika. Huenda inahitaji kusakinishwa, au inahitaji intaneti.
voice.sample: Habari! Tuhesabu gololi pamoja. Moja, mbili, tatu.
refused.voice: Chagua sauti kutoka kwenye orodha.
