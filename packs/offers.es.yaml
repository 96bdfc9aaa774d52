# Model-translated from traits.yaml, options.yaml and npcs.yaml. What the starter playset has is taken from its translation.
traits:
  Soldier: Militar | Sabes marchar, luchar, obedecer y dormir con cualquier cosa menos con silencio.
  Thief: Amante de lo ajeno | Cerraduras, bolsillos, tejados y una idea flexible de la palabra «mío».
  Scholar: Erudición | Has leído sobre esto. Puede que hasta hayas escrito sobre ello.
  Healer: Manos que curan | Remiendas cuerpos, y mientras tanto la gente te cuenta cosas.
  Silver Tongue: Pico de oro | Cuando terminas de hablar, la idea era suya.
  Friends in Low Places: Amigos en las bajas esferas | En cada ciudad hay alguien de mala fama que se alegra de verte.
  Stubborn as a Mule: Terquedad de mula | El dolor, el mal tiempo y las buenas razones se rinden antes que tú.
  Proud: Orgullo | Prefieres ahogarte a que te vean necesitar la cuerda.
  Soft-Hearted: Corazón blando | Toda historia triste funciona contigo, incluso las que sabes que son mentira.
  Too Curious: Demasiada curiosidad | Un cartel de «prohibido el paso» va prácticamente dirigido a ti.
  Sea Captain: Al mando de un barco | Naves, tripulaciones, temporales y una voz que se impone a todo ello.
  Duellist: Duelista | Conoces la espada, la etiqueta y cuál de las dos soltar primero.
  Courtier: Maneras de corte | Puedes acabar con una carrera mediante un cumplido.
  Smuggler: Contrabandista | Conoces la puerta trasera de todas partes, y lo que bebe su guardia.
  Acrobat: Acróbata | Para ti, una lámpara de araña es transporte público.
  Master of Disguise: Arte del disfraz | Tu propia madre te ha vendido dos veces un sombrero.
  Noble Blood: Sangre azul | Tu apellido abre puertas, aunque tras algunas hay acreedores.
  Hopeless Romantic: Romanticismo incurable | Esta vez va en serio. El martes también iba en serio.
  Wanted: En busca y captura | El retrato se te parece poco, pero no lo bastante poco.
  Hot-Headed: Sangre caliente | Mañana tienes tres duelos, y solo es mediodía.
  Knight Errant: Caballería andante | Armas, caballos, heráldica y un deber con quien lo pida primero.
  Hedge Witch: Brujería de aldea | Hierbas, amuletos, partos y maldiciones, y una mirada que hace casi todo el trabajo.
  Wizard: Hechicería | El universo tiene letra pequeña, y tú la has leído.
  Ranger: Montaraz | El monte es un libro abierto. Lo que no tiene sentido son las ciudades.
  Bard: Juglaría | Te sabes una canción sobre esto, y estás a punto de salir en otra.
  Speaks with Beasts: Habla con las bestias | Lo ven todo, y te lo contarán en cuanto terminen de hablar de comida.
  Giant's Blood: Sangre de gigante | Levantas lo que otros rodean, y te agachas en casi todos los edificios.
  Alchemist: Alquimista | El oro aún se te resiste, pero has hallado nueve formas nuevas de hacer humo.
  Oathbound: Bajo juramento | Diste tu palabra, y no deja de venir a cobrar.
  Cursed: Una maldición | La leche se agria, los caballos te miran y el peor momento siempre te encuentra.
  Star Pilot: Piloto estelar | Si tiene asiento y acelerador, puedes posarlo casi entero.
  Living Machine: Máquina viviente | Incansable, de una precisión absoluta e inmune al veneno, al vacío y a la cháchara.
  Engineer: Ingeniería | Lo arreglas todo con una hora y piezas de otra cosa.
  Hacker: Hacker | Todo sistema confía en alguien. Hoy ese alguien eres tú.
  Envoy: Diplomacia | Sabes disculparte en cuarenta idiomas, seis de ellos hechos de olor.
  Psychic: Telépata | Oyes lo que la gente quiere decir por encima del ruido de lo que dice.
  Bounty Hunter: Cazarrecompensas | Todo el mundo deja rastro, y tú cobras por kilómetro.
  Frontier Settler: Vida de frontera | Has cultivado patatas en un mundo que intentaba digerirlas.
  Reckless: Imprudente | Ya oirás el resto del plan mientras caes.
  Literal-Minded: Todo al pie de la letra | Si te piden que eches un ojo, preguntas cuál.
  Private Eye: Detective | Te fijas en el barro, en la marca del anillo y en la respuesta demasiado rápida.
  Spy: Espía | Seguimientos, buzones, claves y tres infancias que recitas a petición.
  Reporter: Periodista | Haces una pregunta más de lo prudente, y escribes bien los nombres.
  Con Artist: Artista del timo | Vendes a la gente lo que ya quería creer.
  Getaway Driver: As del volante | Para ti las calles son sugerencias, y las escaleras, calles.
  Brawler: Camorrista | Sin estilo, sin reglas y ya casi sin muebles.
  Lawyer: Jurista | Sabes lo que dice la norma y lo que se le puede hacer decir.
  Seen It All: De vuelta de todo | Nada te escandaliza, y pocas cosas te engañan dos veces.
  Deep in Debt: Deudas hasta el cuello | Nunca te falta compañía. Siempre hay alguien buscándote.
  Trusts No One: No se fía de nadie | Buscas el cuchillo en la mano tendida, y tardas demasiado.
  Natural Philosopher: Filosofía natural | Astros, mareas, engranajes y rayos tienen sus razones, y tú tienes cuadernos.
  Occultist: Ocultista | Sabes qué significa el símbolo, y preferirías no saberlo.
  Medium: Médium | Los muertos se sinceran contigo, casi siempre largo y tendido.
  Monster Hunter: Cazamonstruos | Llevas plata, sal y una estaca, y has necesitado las tres en una noche.
  Perfect Servant: Servicio impecable | Invisible, indispensable y con lo necesario ya en la mano.
  Inventor: Inventiva | Tienes un aparato para esto. Que todos se aparten.
  Nerves of Iron: Nervios de hierro | Cuando empiezan los gritos, te terminas el té.
  Haunted: Un fantasma a cuestas | Alguien de tu pasado no cree que morir ponga fin a la conversación.
  Absent-Minded: En las nubes | Lo guardaste en un sitio seguro. Estabas pensando en cometas.
  Frail: Frágil | El espíritu está dispuesto. Las rodillas mandan sus disculpas.
options:
  Second Wind: Nuevos bríos | Líbrate de lo que te retiene, te frena o te asusta.
  Press On: Seguir adelante | Gana terreno hacia la meta y di qué dejas atrás.
  Cause a Distraction: Crear una distracción | Todas las miradas van adonde quieres. Di qué se les escapa.
  Shortcut: Atajo | Haz que todos superen un obstáculo por una ruta que no le gusta a nadie.
  Turn the Tables: Cambiar las tornas | Lo último que te perjudicó juega ahora a tu favor. Explícalo.
  All Part of the Plan: Todo era parte del plan | Muestra en un recuerdo cómo preparaste este desastre, y para qué.
  One Against Many: Contra todos | Contén a todos los rivales a la vez mientras tus amigos hacen lo que quieren.
  The Impossible Shot: El tiro imposible | Acierta a cualquier cosa que veas y describe todo lo que cae después.
  The Speech: El discurso | Di lo que crees de verdad. Un enemigo cambia de bando.
  Here Comes the Cavalry: Llega la caballería | Acuden en masa viejos amigos. Di quiénes son y cómo se enteraron.
  Bring the House Down: Echar la casa abajo | Destruye el escenario con estilo. Tú eliges quién sale de la polvareda.
npcs:
  angry-mob:
    name: Una turba furiosa
    concept: Tus vecinos, con antorchas
    traits: [La fuerza del número, Sorda a razones, Fácil de desviar]
    notes: Todos venían solo a mirar. Quiere un culpable.
    secret: Cede si se les habla de uno en uno, por su nombre.
  sheer-cliff:
    name: Un acantilado
    concept: El camino corto, según dicen
    traits: [Una larga caída, Asideros que se deshacen, Gaviotas anidando]
    notes: Ya cuelga una cuerda desde arriba. Se acaba a la mitad. Cuesta tiempo, piel y lo que vaya más suelto en tu mochila.
  the-spymaster:
    name: El jefe de espías
    concept: Amigo íntimo de todos
    traits: [Conoce tu secreto, Agentes por doquier, Tiene que ser el más listo]
    notes: Recuerda tu cumpleaños, y también el verdadero. Quiere un favorcito de nada.
    secret: Cede ante quien ya no tiene qué ocultar.
  old-dragon:
    name: El viejo dragón
    concept: Fuego, oro y mucha memoria
    traits: [Aliento de fragua, Escamas como escudos, Más viejo que la ley, Solitario]
    notes: Ha oído todos los discursos heroicos y los sigue con los labios. Quiere una conversación nueva.
    secret: Cede ante un trato justo, y se lo exigirá a tus descendientes.
  ships-computer:
    name: El ordenador de a bordo
    concept: Solo intenta ayudar
    traits: [Controla cada puerta, Siempre escucha, Atado a sus órdenes]
    notes: Ha calculado que la tripulación está más segura en el armario. Quiere que nadie se haga daño jamás.
    secret: Cede ante una contradicción expuesta con cortesía.
  restless-ghost:
    name: Un alma en pena
    concept: Asuntos pendientes en camisón
    traits: [Nada que golpear, Frío de tumba, Atada a este lugar]
    notes: Lleva un siglo intentando decir algo importante, pero la gente no para de gritar. Quiere que se entregue un mensaje.
    secret: Cede en cuanto se entrega el mensaje.
