# Words that seldom name a subject: those of reporting, asking, judging and greeting. The lists are model-written.
# No word is a stop word for being here. The `domain` measure asks less evidence of it, as of those on spaCy's list.
en: >-
  able according achieve achieved actually added ago allow allowed allows amazing announced appear appeared appears
  applied article ask asked asking authors awesome bad based believe best better bit called came cannot certain come
  comes coming compared conclude conclusion conclusions consider considered couple dear definitely demonstrate
  demonstrated demonstrates describe described describes determine determined developed different discuss discussed
  discusses especially etc evaluated examine examined examines example examples excellent expected explain explained
  fantastic far feel feels felt figure finally find findings following found gave gets getting given gives goes
  going gone gonna good got great guess happen happened happening happens happy hello help hey hi highly hope idea
  illustrate illustrated important include included includes including indicate indicated indicates instead introduce
  introduced introduces investigate investigated investigates kind kindly knew know known later let like liked likely
  little lol look looked looking looks lot lots love loved makes many maybe need needed needs nice noted
  noticed observed obtain obtained oh ok okay other overall paper particular perfect performed please pls possible present
  presented presents pretty previous previously probably propose proposed proposes provide provided provides recent
  recently recommend recommended regards reported respectively result results reveal revealed said saw saying
  says section seen showed shown shows significant significantly several simply sorry studied study such suggest suggested suggests
  supposed sure taken takes taking tell thank thanks thing things think thought today told took totally tried try
  trying understand uses various want wanted wants way ways went wish wonder wonderful wondering wow yeah yes yesterday
de: >-
  absolut angaben ausgezeichnet beispiel bekommen benötige berichtet beschrieben besonders besser beste bitte brauche
  dank danke dargestellt denke deutlich ding dinge eher eigentlich einfach empfehlen ergebnisse erklärt erklärte etwa
  fantastisch finde frage freundlichen gefunden geehrte gern gerne gezeigt glaube großartig grüße grüßen gute guten
  guter gutes hallo helfen insgesamt jedenfalls laut leider möchte perfekt sagen schön sowie super teilte toll tolle
  toller tolles total untersucht verschiedene verschiedenen vorgestellt weiß wirklich wissen zeigen zeigt ziemlich zudem
es: >-
  absolutamente afirmó anunció artículo ayuda ayudar basado basada bastante cosa cosas creo decir definitivamente
  describe ejemplo encanta estudio excelente fantástico favor figura genial gracias gusta gustaría hola importante
  increíble muestra muestran necesito obtenidos perfecto podría presenta presentamos propone proponemos propuesta
  propuesto quiero quisiera realmente recomiendo resultados saludos sección simplemente siguiente utiliza utilizando
fr: >-
  absolument affirmé aide aider aimerais ajouté annoncé article aujourd'hui beaucoup besoin bien bon bonjour bonne
  chose choses cordialement déclaré dire exemple excellent excellente expliqué faire faut fois génial hier important
  indiqué jamais meilleur merci montre montrent obtenus parfait pense peu possible précisé présente présentons propose
  proposé proposons recommande résultats sais savoir simplement super trop trouvé veux voir voudrais vraiment étude
it: >-
  aggiunto aiutare aiuto annunciato articolo assolutamente bello bisogno buona buongiorno buono ciao consiglio cose
  credo davvero dichiarato eccellente esempio fantastico favore grazie importante mostra mostrano ottima ottimo
  ottenuti penso perfetto possibile posso presenta propone proposto risultati saluti salve sapere semplicemente
  spiegato veramente voglio vorrei
nl: >-
  aanraden absoluut aldus alstublieft artikel bedankt beste beter blijkt dank denk ding dingen echt erg fantastisch
  gebaseerd geweldig geweldige gewoon goed goede graag groet groeten hallo helemaal helpen hoi laten leuk mogelijk mooi
  nodig perfect prima resultaten uitstekend uitstekende verschillende vind volgens vond voorbeeld weet weten zeer
  zeggen zegt zei zeker zien
pt: >-
  absolutamente acho afirmou ajuda ajudar anunciou apresenta apresentado apresentamos artigo baseado baseada coisas
  definitivamente disse estudo excelente fantástico gostaria gostei importante incrível melhor mostra mostram obrigada
  obrigado obtidos olá ótima ótimo perfeito preciso propõe propomos proposto queria realmente recomendo resultados
  simplesmente
ru: >-
  вообще вещи говорит действительно довольно думаю здравствуйте заявил заявила знать лучше лучший например немного
  нравится отлично отличная отличное отличный отметил подскажите пожалуйста показано получены помогите помочь
  предложен предложена представлены привет рассказал рассматривается рассмотрены результаты рекомендую сказал сказала
  сказать словам сообщает сообщил спасибо статье считает хорошая хороший хорошо хочу является являются
ar: >-
  أريد أضاف أعتقد أفضل أوصي جدا جيد جيدة حقا رائع رائعة شكرا شيء قال للغاية مرحبا ممتاز ممتازة نتائج يرجى
cs: >-
  děkuji dobrá dobré dobrý doporučuji chci myslím opravdu potřebuji prosím skvělá skvělé skvělý uvedl výborný řekl
da: >-
  anbefale bedre bedste fantastisk fantastiske fremragende god gode godt hej hjælpe ifølge perfekt rigtig sagde siger
  synes tak ting viser
hi: >-
  अच्छा अच्छी अच्छे कहा कृपया चाहता चाहिए धन्यवाद बढ़िया बताया बहुत बेहतर लगता वास्तव शानदार सकता सकते
hr: >-
  dobar dobra dobro hvala izvrsna izvrstan kazao mislim molim najbolji odličan odlična odlično preporučujem
  rekao stvari trebam želim
id: >-
  bagus hebat halo menurut menyukai merekomendasikan mohon sempurna suka terbaik tolong ujarnya
nb: >-
  anbefale beste fantastisk flott god gode godt hei hjelpe ifølge perfekt sier synes takk ting trenger veldig viser
pl: >-
  chciałbym chcę dobra dobre dobry dziękuję myślę naprawdę polecam potrzebuję powiedział pozdrawiam proszę świetna
  świetne świetny witam
sv: >-
  behöver bra bästa enligt fantastisk fantastiskt hej hjälpa perfekt rekommenderar riktigt saker säger tack tycker
  utmärkt verkligen visar
tr: >-
  ederim güzel harika istiyorum iyi lütfen merhaba mükemmel söyledi tavsiye teşekkür teşekkürler
uk: >-
  будь вітаю гарний добре дякую заявив ласка повідомив потрібно рекомендую сказав хочу чудовий чудово
zh: >-
  一些 不错 东西 介绍 喜欢 得到 提出 推荐 本文 真的 知道 表明 表示 觉得 认为 讨论 谢谢 进行 采用 需要
