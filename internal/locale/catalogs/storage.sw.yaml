# Model-made, and not yet read by a native speaker.
problem.still-in-file: Taarifa hizo hazipo tena kwenye kurasa, lakini bado zimo katika faili ya seva, ambayo inasomwa na programu ya kuhifadhi nakala au programu nyingine. Mancala itazifuta kwenye faili mara itakapoweza. Huhitaji kurudia.
