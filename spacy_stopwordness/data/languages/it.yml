# Italian. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

words:
  articles: il lo la i gli le l' gl' un uno una un'
  genitives: di d' del dello della dell' dei degli delle de'
  conjunctions: e ed o od ma però perché perchè poiché poichè se che ch' anzi oppure mentre cioè benché sebbene
  determiners: >-
    questo questa questi queste quest' quel quello quella quei quegli quelle quell' mio mia miei mie tuo tua tuoi tue
    suo sua suoi sue nostro nostra nostri nostre vostro vostra vostri vostre loro tale tali
  pronouns: >-
    io tu lui lei egli ella esso essa essi esse noi voi me te sé mi ti si ci vi ne li ce ve m' t' s' c' v' n' ciò cui
  numbers: >-
    zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici
    diciassette diciotto diciannove venti trenta quaranta cinquanta sessanta settanta ottanta novanta cento mille
  fillers: anche pure così quindi dunque tuttavia infatti ecc sì

  prepositions: >-
    a ad al allo alla all' ai agli alle da dal dallo dalla dall' dai dagli dalle in nel nello nella nell' nei negli
    nelle con col coi colla coll' su sul sullo sulla sull' sui sugli sulle per pel tra fra dopo senza sotto sopra
    contro verso durante dentro oltre presso entro attraverso
  auxiliaries: >-
    è sono siamo siete era ero erano fu furono sarà saranno sarebbe siano fosse fossero essere stata state
    ho hai ha abbiamo avete hanno aveva avevo avevano ebbe ebbero avrà avrebbe abbia avesse avere aver può posso
    possono poteva potrebbe deve devo devono doveva dovrebbe vuole voglio viene vengono venne
  negations: non no mai senza né nè nessun nessuno nessuna nessun' niente nulla neanche nemmeno neppure mica
  interrogatives: come perché perchè quando dove chi quale quali qual quanto quanta quanti quante
  correlatives: sia né nè entrambi entrambe ambedue
  indefinites: >-
    tutto tutta tutti tutte ogni ciascun ciascuno ciascuna alcun alcuni alcune qualche qualsiasi qualunque molto molta
    molti molte poco poca pochi poche parecchi parecchie diversi diverse vari varie nessun nessuno nessuna altro altra
    altri altre più meno

  adverbs: ancora bene male già presto tardi sempre spesso subito insieme prima oggi ieri domani piano qui
  adjectives: >-
    lento lenta veloce vuoto vuota pieno piena nuovo nuova nuovi nuove grande grandi piccolo piccola primo prima ultimo
    ultima buono buona stesso stessa

  times: >-
    lunedì martedì mercoledì giovedì venerdì sabato domenica gennaio febbraio marzo aprile maggio giugno luglio agosto
    settembre ottobre novembre dicembre oggi ieri domani stasera stamattina tempo volta volte momento momenti secondi
    minuto minuti ora ore giorno giorni giornata giornate settimana settimane weekend mese mesi anno anni decennio
    decenni secolo secoli mattina mattino mezzogiorno pomeriggio sera serata notte notti mezzanotte
  vague: >-
    cosa cose roba modo modi maniera sacco po' tipo tipi gente persona persone esempio esempi fatto cento percento
    grazie ciao salve buongiorno saluti caso casi parte paio
  titles: sig sig.ra signor signore signora signori signorina dott dott.ssa dr prof prof.ssa avv ing
  abbreviations: ecc. etc. es. p.es. cfr. pag. pagg. fig. art. cap. vol. ca. vs. a.c. d.c. n.b. p.s.

# Number and gender. A last vowel can be either, so the key drops it.
inflections:
  - "": a e i o io ia ie ii
    c: che chi
    g: ghe ghi
irregular: {
  uomo: uomini, caso: casi, casa: case, porto: porti, porta: porte, posto: posti, posta: poste, pasto: pasti,
  pasta: paste, banco: banchi, banca: banche, modo: modi, moda: mode, colpo: colpi, colpa: colpe, pianta: piante,
  foglio: fogli, foglia: foglie,
}
