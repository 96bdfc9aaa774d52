# Model-translated from prompts.yaml, which says how each table is used.
# Roles fit any gender, and no pronoun or adjective refers to a name. A person’s name takes a singular verb.
hero: alguien del grupo
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  scene: "{who} {want}."
  snag: "{ask} Si resulta demasiado fácil: {obstacle}."
  placed: "{title} – {place}"
  quoted: «{source}»
  opening: "{opening}."
  asks: "{ask} {where}"
  whole: "{title}. {text}"
places:
  - Una cocina abarrotada
  - La última parada del camino
  - Una azotea
  - El peor rincón del mercado
  - Un archivo cerrado con llave
  - La trastienda de una posada
  - Un puente en obras
  - El cuarto de un enfermo
  - Un rincón apartado de una fiesta
  - Un taller vacío
  - Un puesto fronterizo
  - Al pie de una larga escalera
  - Un sótano inundado
  - Un jardín abandonado
  - Una sala de espera
  - Los restos de un viejo incendio
  - Junto a una tumba
  - Una cabaña prestada
  - El muelle
  - Una sala de subastas
  - Una celda con dos catres
  - El camino del bosque
  - Una torre en ruinas
  - Una mesa con demasiados cubiertos
times:
  - una hora antes del alba
  - en plena tormenta
  - justo después del cierre
  - a mediodía
  - en vísperas de una boda
  - a la mañana siguiente
  - cuando se apagan las luces
  - bajo una niebla espesa
  - bien pasada la medianoche
  - en un día de fiesta
  - con una hora de margen
  - con la primera nevada
names:
  [
    Elvira Bravo,
    Tomás Achebe,
    Margarita Vos,
    Fermín Cuervo,
    Sira Calleja,
    Anselmo Pica,
    Nur Haddad,
    Jordi Tamayo,
    Wen Fresneda,
    Casimiro Soto,
    Begoña Grajal,
    Ramiro Espino,
    Olalla Pardal,
    Demetrio Luna,
    Yara Membrillo,
    Hilario Marín,
    Ximena Roca,
    Edurne Estrada,
    Nahuel Isla,
    Perpetua Pinzón,
    Cruz Nieves,
    Lino Okoro,
    Maite Durán,
    Isidro Vela,
    Itzel Mercader,
    Cosme Campana,
    Tecla Pardo,
    Mateo Torres,
    Inés Quispe,
    Farid Sable,
    Amparo Leal,
    Osvaldo Peña,
    Zoraida Fuentes,
    Américo Salas,
    Leo Tanaka,
    Prudencia Vidal,
  ]
roles:
  - contrabandista en vías de reforma
  - a la fuga de una herencia
  - dentista sin licencia
  - una vieja gloria
  - profeta sin rebaño
  - aprendiz de la competencia
  - de luto reciente y con prisa
  - recluta a la fuga
  - un genio sin fondos
  - con toga y cara de culpa
  - cantante en horas bajas
  - que lleva una posada y lo oye todo
  - militar de permiso
  - en plena mala racha
wants:
  - pagará bien a {hero} por llevar una carta sin leerla
  - debe convencer a {hero} de mentir bajo juramento
  - perdonará una deuda si {hero} abre cierta puerta
  - necesita a {hero} como testigo antes de una hora
  - hará lo que sea para que {hero} no lea cierta página
  - quiere hacerse pasar por {hero} hasta el amanecer
  - puede colar a {hero}, siempre que nadie salga con las manos vacías
obstacles:
  - el único testigo duerme, y bajo custodia
  - esta mañana se le prometió lo mismo a otra persona
  - la salida se está cerrando
  - el dinero es robado
  - la ley viene de camino, y no es tonta
  - la multitud apoya al otro bando
  - aquí todos van armados e intentan ser corteses
  - solo hay sitio para una persona
  - lo piadoso sería negarse
  - el tiempo tiene otros planes
  - la llave está en el bolsillo de alguien que duerme
  - tiene que parecer un accidente
  - una niña lo ha visto todo
complications:
  - Se apagan las luces.
  - Una puerta que estaba abierta tiene ahora echada la llave.
  - Algo pesado cede allá arriba.
  - Llega un mensaje para {hero}, ya abierto.
  - El testigo cambia su versión.
  - Empieza a oler a humo.
  - Se forma un corro, y empieza a tomar partido.
  - Alguien se desmaya, o lo finge.
  - Falta algo de un bolsillo que {hero} creía seguro.
  - El agua está subiendo.
  - Los animales se han callado.
opponents:
  - "Un espadachín a sueldo: Rápido 3, Pagado por adelantado 2"
  - "Un escribiente receloso: Conoce las normas 3, Sin prisa 2"
  - "Un guardia veterano: Lo ha visto todo 3, Silbato estridente 1"
  - "Un farsante encantador: Pico de oro 3, Papeles falsos 2"
  - "Una jauría callejera: Hambrienta 2, Por todas partes 2"
  - "Una anfitriona ilustre: Cortesía fulminante 3, Conoce a todo el mundo 2"
  - "Una inspectora honrada: Nada se le escapa 3, Insobornable 2"
  - "Un prestamista: Tiene tu pagaré 3, Amigos corpulentos 2"
  - "Un funcionario asustado: Sello oficial 2, Escurre el bulto 2"
  - "Una bestia importunada: Colmillos 3, En su terreno 2"
anywhere:
  places:
    - Donde nadie puede oír
    - En el camino de vuelta
    - Donde se cruzan dos caminos
    - Un lugar de descanso
    - Fuera de la vista de los demás
    - Por donde pasa todo el mundo
    - Cerca de casa
    - Lejos de toda ayuda
  times:
    - en el peor momento
    - mientras los demás duermen
    - con el tiempo justo
    - tras una larga espera
    - cuando todo acaba de calmarse
    - a primera hora del día siguiente
    - al final de un largo día
    - un poco tarde
  roles:
    - una autoridad muy cansada
    - una criatura que sabe demasiado
    - un antiguo amor
    - especialista en cobrar deudas
    - célebre por sus mentiras
    - con un mensaje de hace tres días
    - guía sin rumbo
    - espía sin patrón
    - de una rama perdida de la familia
    - carterista con conciencia
  wants:
    - daría cualquier cosa por salir a escondidas con ayuda de {hero}
    - no se irá hasta que {hero} escuche una confesión
    - puede ofrecer a {hero} lo que más desea, por un precio
    - necesita que {hero} le devuelva algo sin tener que pedirlo
    - quiere que {hero} cargue con la culpa, solo por esta vez
    - cambia un secreto por una noche bajo la protección de {hero}
    - debe disuadir a {hero} de seguir adelante
    - quiere que {hero} zanje una vieja disputa, con justicia o sin ella
    - busca a una amiga desaparecida y solo confía en {hero}
    - se muere por vencer a {hero} en público
    - puede probar quién traicionó a {hero}, a cambio de un favor
    - necesita algo que {hero} jamás prestaría
    - seguirá a {hero} a todas partes, con invitación o sin ella
    - puede guiar a {hero} hasta lo que se perdió, aunque solo esta noche
    - debe esconder algo y prefiere que {hero} no pregunte qué
    - acusará a {hero} ante todos si no recibe una disculpa
    - quiere que {hero} dé una noticia a quien la tomará muy mal
    - debe averiguar qué vio {hero} y quién más lo sabe
    - hará las paces si {hero} da el primer paso
    - quiere que {hero} robe un regalo para recuperarlo
    - debe ganarse a {hero} antes que el otro bando
  obstacles:
    - alguien está escuchando
    - la mitad de la historia es mentira
    - un amigo lo pagaría caro
    - nadie puede dejarse ver ayudando
    - acaba de entrar quien no debía
    - ya es tarde para hacerlo por las buenas
    - eso supone romper una promesa
    - quien podría ayudar espera una disculpa
    - la última persona que lo intentó no ha vuelto
    - ya han culpado a un inocente
    - los dos bandos creen contar con {hero}
  complications:
    - Un desconocido reconoce a {hero}, por otro nombre.
    - Suena la alarma, por algo muy distinto.
    - Llega un amigo, con el otro bando.
    - El precio se duplica.
    - Alguien ofrece ayuda, con demasiadas ganas.
    - Lo que {hero} venía a buscar ha cambiado de sitio.
    - Alguien reclama a gritos una vieja deuda.
    - Resulta que quien mandaba no manda.
    - El camino de vuelta queda cortado.
    - Una desconocida repite algo que se dijo en privado.
    - Quedaba menos tiempo del que nadie creía.
    - Un enemigo pide ayuda a {hero}.
    - Alguien de aquí no es quien dice ser.
  opponents:
    - "Una rival celosa: Conoce tus trucos 3, Muy querida 2"
    - "Un fanático: Imposible de convencer 3, Seguidores leales 2"
    - "Una rastreadora paciente: Nunca pierde el rastro 3, Viaja ligera 1"
    - "El matón del barrio: Puños pesados 2, Primos por doquier 2"
    - "Un ladrón acorralado: Nada que perder 3, Navaja oculta 1"
    - "Una antigua amiga: Conoce tu secreto 3, Aún dolida 2"
aboutStrangers:
  - ¿Quién ha enviado a {stranger} a ver a {hero}, y qué pasa si la respuesta es no?
  - ¿Qué hará {stranger} si {hero} se niega, y quién lo pagará?
aboutPlaces:
  - ¿Dónde ocurre?
  - ¿Dónde es esto?
  - ¿Dónde está {hero} en ese momento?
  - ¿Dónde abres la escena?
  - El grupo puede decir dónde.
aboutLikelyPlaces:
  - "¿Dónde: {place}, o un lugar nuevo?"
  - "Prueba con este lugar: {place}."
  - "Un lugar probable: {place}."
angles:
  thread:
    - title: El siguiente paso
      ask: Pregunta cómo abordaría esto {hero}. Empieza en plena faena, y pon a alguien en su camino.
      opening: "{hero} se pone a ello, y encuentra resistencia"
    - title: Unas palabras con {who}
      ask: ¿Qué quiere {who} de {hero} en esto, y qué pasa si la respuesta es no?
      opening: "{hero} va a oír lo que {who} tiene que decir al respecto"
    - title: Tratar con {faction}
      ask: ¿Quién habla por {faction} en esto, y a qué debe renunciar {hero} para hacerse oír?
      opening: le toca a {hero} tratar con {faction}
    - title: Entre los dos
      ask: ¿Qué piensa hacer {ally} al respecto, y lo aceptará {hero}? Pregunta a ambos.
      opening: "{hero} y {ally} no pueden seguir aplazando esa conversación"
    - title: Dos pareceres
      ask: ¿Qué haría {hero} al respecto, y qué haría {friend} en cambio? Pregunta a ambos, y haz que elijan.
      opening: "{hero} y {friend} aún no han acordado qué hacer"
  mystery:
    - title: Haciendo preguntas
      ask: Pregunta dónde investigaría esto {hero}. ¿Quién encuentra allí a {hero}, y advierte, soborna o suplica?
      opening: "{hero} va en busca de la respuesta, y alguien se da cuenta"
    - title: Un trozo de la respuesta
      ask: ¿Qué pista encuentra {hero}, y quién preferiría que siguiera oculta?
      opening: "{hero} da con un trozo de la respuesta"
    - title: Una pregunta para {who}
      ask: ¿Qué parte de la respuesta tiene {who}, y qué debe hacer {hero} para obtenerla?
      opening: "{hero} tiene ocasión de preguntárselo a {who}"
    - title: Un desliz
      ask: ¿Qué revela {who} sobre esto sin querer, y va {hero} a insistir?
      opening: "{hero} no le quita ojo a {who}"
    - title: Preguntar a {faction}
      ask: ¿Quién hablaría de esto dentro de {faction}, y qué quiere antes de {hero}?
      opening: "{hero} acude a {faction} en busca de la respuesta"
    - title: Atar cabos
      ask: ¿Qué sabe {ally} de esto que {hero} no haya oído? Pregúntaselo.
      opening: "{hero} y {ally} comparan lo que saben"
  clock:
    - title: "Cuenta atrás: {source}"
      ask: Si no hay modo de impedirlo, ¿qué protegerá primero {hero}, y qué {friend}? Pregunta a ambos.
      opening: "{hero} y {friend} tienen que prepararse para lo peor"
    - title: "Cuenta atrás: {source}"
      ask: ¿Qué podría hacer {who} para acelerarlo o retrasarlo, y qué ofrecerá {hero}?
      opening: el tiempo que queda puede depender de {who}, y {hero} lo sabe
    - title: "Cuenta atrás: {source}"
      ask: ¿A quién se podría convencer dentro de {faction} para retrasarlo, y qué debe ofrecer {hero}?
      opening: para ganar tiempo, {hero} tendrá que contar con {faction}
  fullClock:
    - title: "Se acabó el tiempo: {source}"
      ask: ¿Qué es lo primero que cambia para {hero}, y qué decisión ya no puede esperar?
      opening: la espera ha terminado, y {hero} debe actuar con lo que queda
    - title: "Se acabó el tiempo: {source}"
      ask: Ahora que ha ocurrido, ¿qué intentará salvar {hero}, y qué dará por perdido {friend}? Pregunta a ambos.
      opening: "{hero} y {friend} hacen recuento de lo que se ha perdido y lo que no"
    - title: "Se acabó el tiempo: {source}"
      ask: ¿A quién golpea más esto, y qué le exige a {hero}?
      opening: ha ocurrido, y se espera una respuesta de {hero}
  want:
    - title: Manos a la obra
      ask: Pregunta qué haría hoy {hero} al respecto. Empieza en plena faena, y pon a alguien en su camino.
      opening: hoy {hero} hace algo al respecto
    - title: Noticias de {other}
      ask: ¿Qué oye {hero} sobre {other} que vuelve esto urgente, y qué debe dejar para actuar?
      opening: eso es lo que quiere {hero}, y ahora hay noticias de {other}
  bond:
    - title: Una petición de {who}
      ask: ¿Qué pide {who} a {hero} a causa de esto, y qué costaría negarse?
      opening: "{who} tiene una petición que solo {hero} puede atender"
    - title: Sobre {other}
      ask: ¿Qué ha notado {friend} entre {hero} y {other}, y cuánto explicará {hero}? Pregunta a ambos.
      opening: "{friend} tiene una pregunta para {hero} sobre {other}"
    - title: Lo nunca dicho
      ask: ¿Qué no le ha dicho nunca {hero} a {ally} sobre esto? Pregunta, y pide luego a {ally} la respuesta.
      opening: "{hero} y {ally} tienen un momento sin que nadie más escuche"
    - title: A prueba
      ask: ¿Qué necesita {hero} que le costaría caro a {ally}, y da para tanto este vínculo? Pregunta a ambos.
      opening: "{hero} está a punto de pedirle mucho a {ally}"
    - title: Un aviso de {faction}
      ask: ¿Qué exigencia llega de {faction} a causa de esto, y qué pasa si {hero} la ignora?
      opening: a {hero} le llega un aviso de {faction}, y exige respuesta
    - title: Acerca de {topic}
      ask: ¿Qué sabe {hero} sobre {topic} que nadie más sabe, y por qué hace falta ahora?
      opening: se empieza a hablar sobre {topic}, y todos miran a {hero}
  friendsBond:
    - title: Lo que sabe {ally}
      ask: ¿Qué sabe {ally} sobre {topic} que {hero} necesita ahora, y qué cuesta contarlo? Pregunta a ambos.
      opening: "{hero} acude a {ally} para saber más sobre {topic}"
  person:
    - title: Visita de {who}
      ask: ¿Qué necesita hoy {who} de {hero}, y qué ofrece a cambio?
      opening: "{who} viene en busca de {hero}, con algo que pedir"
  wound:
    - title: "{source}"
      ask: ¿Qué dificulta esta herida justo cuando {friend} lo necesita, y lo admitirá {hero} a tiempo?
      opening: "{friend} necesita a {hero}, que aún no se ha repuesto"
    - title: "{source}"
      ask: ¿Qué haría falta para curar esto, y se tomará {hero} el tiempo o seguirá adelante?
      opening: "{hero} no puede seguir ignorando el daño sufrido"
    - title: "{source}"
      ask: ¿Quién ve esta debilidad en {hero}, y ofrece ayuda o se aprovecha?
      opening: "{hero} no ha recobrado las fuerzas, y se nota"
  tending:
    - title: "{source}"
      ask: ¿Qué puede hacer {hero} por esta herida, y qué se le escapa a {ally} entretanto? Pregunta a ambos.
      opening: "{hero} tiene ocasión de cuidar de {ally}, que aún no se ha repuesto"
    - title: "{source}"
      ask: ¿Qué no está {ally} en condiciones de hacer, y lo asumirá {hero}? Pregunta a ambos.
      opening: "{ally} aún acusa lo ocurrido, y {hero} lo nota"
  answer:
    - title: Un recordatorio
      ask: ¿Qué ocurre hoy ante {hero} que le recuerda esto, y a qué decisión obliga?
      opening: "{hero} está a punto de recordarlo de golpe"
    - title: Otra versión
      ask: ¿Cómo lo contaría {who}, y qué hará {hero} al oírlo?
      opening: así lo cuenta {hero}, pero {who} tiene otra versión
    - title: Cosa de dos
      ask: ¿Cómo lo ve {ally}? Pregunta, y deja que {hero} responda.
      opening: así lo ve {hero}, y ahora le toca hablar a {ally}
  death:
    - title: Tras la muerte de {lost}
      ask: ¿Qué cambia esta muerte para {hero}, y qué para {friend}? Pregunta a ambos qué van a hacer.
      opening: "{hero} y {friend} aún no han hablado de cómo murió {lost}"
  loss:
    - title: Sin {lost}
      ask: ¿Qué dejó {lost} sin hacer, y lo asumirá {hero}?
      opening: "{lost} ya no está, y lo que dejó pendiente recae en {hero}"
  broken:
    - title: Lo que queda
      ask: ¿Qué sigue sin resolver entre {hero} y {lost}, y quién lo saca ahora a relucir?
      opening: "{lost} ya no está, pero {hero} no se libra de lo que hubo entre ambos"
    - title: Recordar a {lost}
      ask: ¿Qué querría {hero} haberle dicho a {lost}? Deja que pregunte {friend}.
      opening: "{friend} le pregunta a {hero} por {lost}"
  legacy:
    - title: Lo que dejó {lost}
      ask: ¿Qué dejó {lost} que tenga que ver con esto, y quién lo quiere además de {hero}?
      opening: "{hero} da con un rastro de {lost}"
  reveal:
    - title: La verdad sobre {who}
      ask: Ahora que se sabe, ¿qué hace primero {who}, y va {hero} a ayudar o a interponerse?
      opening: "{hero} se ve cara a cara con {who}, sabiendo la verdad"
    - title: Ahora que se sabe
      ask: ¿Van {hero} y {friend} a difundir esta verdad, a usarla o a enterrarla? Pregunta a ambos.
      opening: "{hero} y {friend} deben decidir qué hacer con lo que ahora saben"
  news:
    - title: Lo que viene después
      ask: ¿Qué nuevo problema u oportunidad nace de esta respuesta? Ponlo ante {hero} y {friend}, y pregunta qué hará cada cual.
      opening: "{hero} y {friend} tienen su respuesta, y deben decidir qué hacer con ella"
  won:
    - title: Aún no ha terminado
      ask: ¿Cómo responde {who} a esto, y qué debe hacer {hero} para conservar lo ganado?
      opening: "{hero} salió ganando, y ahora tiene noticias de {who}"
    - title: El precio de ganar
      ask: ¿Quién sale perdiendo con este éxito, y qué le pide a {hero}?
      opening: "{hero} lo logró, y va a saber quién lo ha pagado"
  failed:
    - title: Frente a {who}
      ask: ¿Qué espera {who} de {hero} después de esto, y con qué se puede negociar aún?
      opening: tras ese revés, {hero} tiene que volver a ver a {who}
    - title: Otro camino
      ask: ¿Qué otro camino le queda a {hero}, y por qué es peor que el primero?
      opening: a {hero} le fue mal, pero aún queda un intento
    - title: Recoger los pedazos
      ask: ¿Qué arriesgará {friend} para sacar a {hero} de esto, y qué deuda queda? Pregunta a ambos.
      opening: a {hero} le han ido mal las cosas, y {friend} es quien puede ayudar
  scene:
    - title: Después de «{source}»
      ask: ¿Qué quiere {who} de {hero} tras esa escena, y por qué no puede esperar?
      opening: queda un asunto pendiente entre {hero} y {who}
