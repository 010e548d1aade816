# Romanian. Copy this file, edit it, and name the copy in the `language_file` setting. en.yml explains each part.

words:
  genitives: de al a ai ale lui
  times: >-
    luni marți miercuri joi vineri sâmbătă duminică ianuarie februarie martie aprilie iunie iulie august septembrie
    octombrie noiembrie decembrie azi astăzi ieri mâine timp timpul moment momentul secundă secunde minut minute oră ora
    ore zi ziua zile zilei zilele săptămână săptămâna săptămâni weekend lună luna lunii an anul anului ani anii secol
    secolul secolului dimineață dimineața prânz după-amiază seară seara noapte noaptea nopți marţi dimineaţă dimineaţa
    nopţi
  vague: >-
    lucru lucrul lucruri lucrurile chestie chestii fel felul mod modul grămadă tip oameni oamenii om persoană persoane
    exemplu fapt faptul sută mulțumesc salut caz cazul parte partea
  titles: domnul doamna domnișoara dl dna dr prof
  abbreviations: etc. ex. nr. pag. fig. art. alin. lit. aprox. ș.a. cca. vol. str. vs.

# Number, case and the article.
same_letters: {ș: ş, ț: ţ}
inflections:
  - "": a ă e i u ul ului ea ei ii ia ie iei iul iului ile ele ilor elor iile iilor uri urile urilor
    are: are area ări ării ările ărilor
    tate: tate tatea tăți tății tățile tăților
  - t: ț
    st: șt
