# Model-translated from prompts.yaml, which says how each table is used.
# Nothing agrees with a name: roles fit any gender, no pronoun or adjective refers to {hero}, and {it} follows a colon.
hero: alguien del grupo
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  # The verb agrees with "cara", since the name may be a plural.
  known: "Una cara conocida ({name})"
  scene: "{who} {want}. Pero {obstacle}."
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
  - una autoridad muy cansada
  - contrabandista en vías de reforma
  - a la fuga de una herencia
  - dentista sin licencia
  - una vieja gloria
  - una criatura que sabe demasiado
  - un antiguo amor
  - especialista en cobrar deudas
  - profeta sin rebaño
  - aprendiz de la competencia
  - de luto reciente y con prisa
  - recluta a la fuga
  - célebre por sus mentiras
  - con un mensaje de hace tres días
  - un genio sin fondos
  - con toga y cara de culpa
  - guía sin rumbo
  - cantante en horas bajas
  - espía sin patrón
  - de una rama perdida de la familia
  - carterista con conciencia
  - que lleva una posada y lo oye todo
  - militar de permiso
  - en plena mala racha
wants:
  - pagará bien a {hero} por llevar una carta sin leerla
  - debe convencer a {hero} de mentir bajo juramento
  - daría cualquier cosa por salir a escondidas con ayuda de {hero}
  - no se irá hasta que {hero} escuche una confesión
  - puede ofrecer a {hero} lo que más desea, por un precio
  - necesita que {hero} le devuelva algo sin tener que pedirlo
  - quiere que {hero} cargue con la culpa, solo por esta vez
  - cambia un secreto por una noche bajo la protección de {hero}
  - debe disuadir a {hero} de seguir adelante
  - quiere que {hero} zanje una vieja disputa, con justicia o sin ella
  - perdonará una deuda si {hero} abre cierta puerta
  - busca a una amiga desaparecida y solo confía en {hero}
  - se muere por vencer a {hero} en público
  - puede probar quién traicionó a {hero}, a cambio de un favor
  - necesita a {hero} como testigo antes de una hora
  - hará lo que sea para que {hero} no lea cierta página
  - quiere hacerse pasar por {hero} hasta el amanecer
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
  - puede colar a {hero}, siempre que nadie salga con las manos vacías
obstacles:
  - alguien está escuchando
  - el único testigo duerme, y bajo custodia
  - la mitad de la historia es mentira
  - esta mañana se le prometió lo mismo a otra persona
  - la salida se está cerrando
  - un amigo lo pagaría caro
  - el dinero es robado
  - nadie puede dejarse ver ayudando
  - acaba de entrar quien no debía
  - ya es tarde para hacerlo por las buenas
  - eso supone romper una promesa
  - la ley viene de camino, y no es tonta
  - la multitud apoya al otro bando
  - aquí todos van armados e intentan ser corteses
  - quien podría ayudar espera una disculpa
  - solo hay sitio para una persona
  - la última persona que lo intentó no ha vuelto
  - lo piadoso sería negarse
  - el tiempo tiene otros planes
  - ya han culpado a un inocente
  - la llave está en el bolsillo de alguien que duerme
  - los dos bandos creen contar con {hero}
  - tiene que parecer un accidente
  - una niña lo ha visto todo
ownObstacles:
  weakness:
    - "el asunto da justo en el punto débil de {hero}: «{it}»"
    - "aquí alguien sabe lo que se dice de {hero}: «{it}»"
  wound:
    - "una vieja herida va a pasarle factura a {hero}: «{it}»"
    - "no es tarea para {hero} en ese estado: «{it}»"
  bond:
    - "eso tensaría un lazo que {hero} no puede cortar: «{it}»"
    - "el pasado reclama antes a {hero}: «{it}»"
  thread:
    - "antes hay un asunto pendiente: «{it}»"
    - "habría que remover una cuestión abierta: «{it}»"
  thing:
    - "hay algo imprescindible: {it}"
    - "habría que renunciar a algo: {it}"
  person:
    - "alguien se ha adelantado: {it}"
    - "hay quien no debe enterarse jamás: {it}"
    - "hay quien hará lo que sea por impedirlo: {it}"
complications:
  - Se apagan las luces.
  - Un desconocido reconoce a {hero}, por otro nombre.
  - Una puerta que estaba abierta tiene ahora echada la llave.
  - Suena la alarma, por algo muy distinto.
  - Llega un amigo, con el otro bando.
  - El precio se duplica.
  - Algo pesado cede allá arriba.
  - Llega un mensaje para {hero}, ya abierto.
  - El testigo cambia su versión.
  - Empieza a oler a humo.
  - Alguien ofrece ayuda, con demasiadas ganas.
  - Lo que {hero} venía a buscar ha cambiado de sitio.
  - Se forma un corro, y empieza a tomar partido.
  - Alguien reclama a gritos una vieja deuda.
  - Resulta que quien mandaba no manda.
  - Alguien se desmaya, o lo finge.
  - El camino de vuelta queda cortado.
  - Falta algo de un bolsillo que {hero} creía seguro.
  - El agua está subiendo.
  - Una desconocida repite algo que se dijo en privado.
  - Los animales se han callado.
  - Quedaba menos tiempo del que nadie creía.
  - Un enemigo pide ayuda a {hero}.
  - Alguien de aquí no es quien dice ser.
opponents:
  - "Un espadachín a sueldo: Rápido 3, Pagado por adelantado 2"
  - "Un escribiente receloso: Conoce las normas 3, Sin prisa 2"
  - "Una rival celosa: Conoce tus trucos 3, Muy querida 2"
  - "Un guardia veterano: Lo ha visto todo 3, Silbato estridente 1"
  - "Un farsante encantador: Pico de oro 3, Papeles falsos 2"
  - "Una jauría callejera: Hambrienta 2, Por todas partes 2"
  - "Un fanático: Imposible de convencer 3, Seguidores leales 2"
  - "Una rastreadora paciente: Nunca pierde el rastro 3, Viaja ligera 1"
  - "El matón del barrio: Puños pesados 2, Primos por doquier 2"
  - "Una anfitriona ilustre: Cortesía fulminante 3, Conoce a todo el mundo 2"
  - "Un ladrón acorralado: Nada que perder 3, Navaja oculta 1"
  - "Una inspectora honrada: Nada se le escapa 3, Insobornable 2"
  - "Un prestamista: Tiene tu pagaré 3, Amigos corpulentos 2"
  - "Un funcionario asustado: Sello oficial 2, Escurre el bulto 2"
  - "Una antigua amiga: Conoce tu secreto 3, Aún dolida 2"
  - "Una bestia importunada: Colmillos 3, En su terreno 2"
