# Model-translated from prompts.yaml, which says how each table is used.
# Roles fit any gender, and no pronoun or adjective refers to a name. A person’s name takes a singular verb.
hero: alguien del grupo
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  scene: "{who} {want}. Pero {obstacle}."
  plot: "{want}. {obstacle}."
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
  - ¿Qué oculta {stranger} a {hero}, y en qué se nota?
  - ¿Por qué {stranger} solo puede acudir a {hero}, y qué ofrece a cambio?
angles:
  thread:
    - ask: "¿Qué quiere {who} que haga {hero} al respecto: llevar un mensaje, mentir o mirar a otro lado?"
      want: "{who} espera a solas a {hero}, con una propuesta que los demás no deben oír"
      obstacle: hay que responder antes de que llegue nadie más
    - ask: "¿Qué hará hoy {who} al respecto, si {hero} no tiene un plan mejor: forzar las cosas, pactar o huir?"
      want: "{hero} descubre que {who} ya no quiere esperar y va a actuar por su cuenta"
      obstacle: una vez hecho, no habrá vuelta atrás
    - ask: ¿Qué es lo que más teme perder {who} en esto, y va {hero} a ayudar o a aprovecharse?
      want: "{hero} sorprende a {who} con la guardia baja, y ve miedo de verdad"
      obstacle: alguien menos amable está a punto de verlo también
    - ask: ¿Cuál será el próximo paso de {faction}, y va {hero} a sumarse o a interponerse?
      want: alguien de {faction} pide a {hero} que elija bando, aquí y ahora
      obstacle: el silencio se tomará por un no
    - ask: ¿Qué piensa hacer {ally} al respecto, y lo aceptará {hero}? Pregunta a ambos.
      want: "{hero} y {ally} tienen unos minutos a solas para ponerse de acuerdo"
      obstacle: alguien viene ya a preguntarles
    - ask: ¿Qué plan desesperado tiene {stranger} en torno a {topic}, y va {hero} a ayudar o a impedirlo?
      want: "{stranger} tiene un plan desesperado en torno a {topic}, y pide ayuda a {hero}"
      obstacle: será hoy, con ayuda o sin ella
    - ask: "¿Qué perderá primero {stranger} por esto: un hogar, un sustento o un ser querido? ¿Qué puede hacer hoy {hero}?"
      want: "{stranger} será de quienes antes sufran por lo que ocurre, y suplica ayuda a {hero}"
      obstacle: ayudar sería tomar partido en público
    - ask: "¿Cómo quiere {caller} que acabe esto, y qué ofrece por la ayuda de {hero}: protección, un secreto o un favor?"
      want: "{caller} quiere llegar a un acuerdo privado con {hero}"
      obstacle: antes de una hora, otra persona recibirá la misma oferta
    - ask: "¿Qué harán hoy {hero} y {friend} al respecto: encararse con alguien, registrar un lugar o tender una trampa? Pregunta, y salta a ello."
      want: "{hero} y {friend} tienen una hora en la que nadie notará su ausencia"
      obstacle: alguien ha tenido la misma idea, y va un paso por delante
    - ask: "¿Qué ha encontrado {stranger} que lo hace urgente: un rastro, un mensaje o alguien herido? ¿Irá {hero} sin nadie más?"
      want: "{stranger} llega sin aliento, y suplica a {hero} que vaya a verlo"
      obstacle: no hay tiempo de avisar a los demás
  mystery:
    - ask: ¿Qué parte de la respuesta quiere ocultar {who}, y qué haría falta para que se la confiara a {hero}?
      want: "{hero} encuentra a {who} a solas, y por una vez sin forma de esquivar una pregunta directa"
      obstacle: la primera respuesta es mentira, y de las malas
    - ask: ¿Qué ha revelado {who} sobre esto sin querer, y va {hero} a insistir?
      want: "{hero} oye cómo a {who} se le escapa un detalle que debía ser secreto"
      obstacle: ambos se dan cuenta a la vez
    - ask: ¿Qué se sabe de esto en las filas de {faction}, y qué debe hacer {hero} para enterarse?
      want: alguien de {faction} ofrece a {hero} parte de la verdad a cambio de protección
      obstacle: el resto no debe saberlo nunca
    - ask: ¿Qué vio {caller} de {topic} que responde a la mitad de esto, y quién ordenó callar?
      want: "{caller} puede contar a {hero} algo sobre {topic} que se ha silenciado"
      obstacle: usarlo delataría a quien lo contó
    - ask: ¿Qué sabe {ally} de esto que no ha contado a {hero}? Pregúntaselo.
      want: "{hero} y {ally} están a solas, con una pregunta aplazada demasiado tiempo"
      obstacle: alguien se acerca a escuchar
    - ask: "¿Qué presenció {stranger} que tenga que ver con esto: un encuentro, un pago o cómo se escondía algo?"
      want: "{stranger} vio algo, y solo se lo contará a {hero} en un lugar seguro"
      obstacle: quien venía detrás está a punto de llegar
    - ask: ¿A quién relaciona el mensaje con esto, y van {hero} y {friend} a encararse con esa persona o a seguirla?
      want: "{hero} y {friend} dan con un mensaje que era para otra persona"
      obstacle: lo envía alguien de su confianza
    - ask: ¿Qué pequeño papel tuvo {stranger} en esto sin saberlo, y quién pidió el favor?
      want: "{stranger} hizo una vez un recado inocente, y debe contar a {hero} para qué parece que sirvió"
      obstacle: acaban de pedírselo otra vez
  clock:
    - ask: "¿Qué necesita {caller} de {hero} para ganar tiempo: una mentira, un robo o el secreto de un amigo? Avanza el reloj si se niega."
      want: "{caller} puede conseguir a {hero} algo más de tiempo, y dirá el precio una sola vez"
      obstacle: lo pagaría alguien que no está aquí
    - ask: ¿Cuál es la primera señal de que esto está más cerca de lo que se creía? Avanza el reloj si {hero} se para a ayudar.
      want: "{stranger} viene a buscar a {hero}, pues queda menos tiempo del que se creía y hay alguien en apuros"
      obstacle: pararse a ayudar es quedarse más atrás
    - ask: "¿Qué debe salvar {stranger} antes de que se llene este reloj: a alguien, un secreto o un sustento? Avánzalo si {hero} ayuda."
      want: "{stranger} lo perderá todo cuando se acabe el tiempo, y suplica antes un favor a {hero}"
      obstacle: costaría un tiempo que a nadie le sobra
    - ask: ¿Cómo intentarán {hero} y {friend} adelantarse a este reloj? Pregunta, y avánzalo si fallan.
      want: "{hero} y {friend} tienen una ocasión de ganar tiempo, y deben elegir cómo"
      obstacle: solo saldrá bien si alguien corre un riesgo que la otra parte jamás permitiría
    - ask: ¿Qué hará ahora {who} para que avance este reloj, y qué podría ofrecer {hero} a cambio?
      want: "{hero} encuentra a {who} a punto de dar el siguiente paso"
      obstacle: una buena oferta aún se escucharía
    - ask: ¿Cuál será el próximo paso de {faction} para que avance este reloj, y quién tiene dudas en sus filas?
      want: alguien de {faction} acude a {hero} en secreto, con un aviso
      obstacle: el aviso vale por una hora
  fullClock:
    - ask: Se acabó el tiempo. ¿Qué ve cambiar primero {hero}, y a quién sorprende en medio?
      want: "{stranger} debe decir a {hero} que la espera ha terminado y que faltan dos personas"
      obstacle: solo hay tiempo de llegar a una
    - ask: Se acabó el tiempo. ¿Qué intentará salvar {hero}, y a qué renunciará {friend}? Pregunta a ambos.
      want: el tiempo se ha agotado, y {hero} y {friend} ven antes que nadie lo que eso significa
      obstacle: los demás seguirán su ejemplo
    - ask: ¿Qué hará primero {who} ahora que se acabó el tiempo, y con qué puede negociar aún {hero}?
      want: el tiempo se ha agotado, y {hero} está cara a cara con {who}
      obstacle: cabe una última petición
  want:
    - ask: ¿Qué ocasión de lograrlo puede ofrecer {stranger} a {hero}, y vale la pena fallar a {friend}?
      want: "{stranger} puede acercar a {hero} a su mayor deseo, pero hay que partir ya"
      obstacle: "{friend} cuenta con que {hero} se quede"
    - ask: "¿Qué haría {hero} por una ocasión real de lograrlo: mentir a un amigo, robar o romper una promesa?"
      want: "{stranger} sabe justo lo que anhela {hero}, y pide un encargo a cambio"
      obstacle: el encargo dañaría a alguien que no ha hecho nada
    - ask: ¿Qué sabe {caller} que ayudaría con esto, y qué debe admitir {hero} para oírlo?
      want: "{caller} puede decir a {hero} algo muy esperado, pero antes quiere saber por qué importa tanto"
      obstacle: una respuesta cortés no bastará
    - ask: Haz que {friend} pregunte a {hero} por qué importa tanto. ¿A qué renunciaría por ello, y a qué jamás?
      want: "{hero} y {friend} montan guardia, con tiempo para hablar de lo que vendrá después"
      obstacle: antes del relevo llega un mensaje que no gustará a ambos
    - ask: ¿Qué tendría que oír {who} de {hero} para que esto fuera posible?
      want: "{hero} tiene por fin a {who} a solas y con ganas de escuchar"
      obstacle: quizá no haya otra ocasión de decirlo
  bond:
    - ask: "¿Qué pedirá {who} a {hero} en nombre de esto: una mentira, un nombre o la promesa de no acercarse?"
      want: "{who} espera a {hero} con una petición que no puede hacer a nadie más"
      obstacle: habría que ocultarlo a los demás
    - ask: ¿Qué no ha contado nunca {who} a {hero} sobre esto, y por qué debe saberse hoy?
      want: "{who} se lleva aparte a {hero} para decir algo que debió decirse hace mucho"
      obstacle: otra persona piensa contarlo antes, y peor
    - ask: ¿Qué tiene {who} contra {friend}, y de qué lado se pondrá {hero}?
      want: "{who} advierte a {hero} que deje de confiar en {friend}, y da un motivo"
      obstacle: "{friend} llega a tiempo de oír la respuesta"
    - ask: ¿Qué no ha dicho nunca {hero} a {ally} sobre esto? Pregunta, y pide luego la respuesta a {ally}.
      want: "{hero} y {ally} se quedan a solas, con una larga espera por delante"
      obstacle: al final, alguien tendrá que ir al peligro y alguien quedarse
    - ask: ¿Aguanta este vínculo cuando cuesta algo? Pregunta primero a {hero} y luego a {ally}.
      want: "{stranger} ofrece a {hero} una salida, a condición de dejar fuera a {ally}"
      obstacle: "{ally} está tan cerca que lo oye todo"
    - ask: "¿Qué pide {stranger} a {hero} sobre {topic}: contarlo todo, mentir u olvidarlo?"
      want: "{stranger} sabe qué une a {hero} con {topic}, y viene a pedir un favor"
      obstacle: la necesidad es real, y un no se recordará
    - ask: "¿Qué se exigirá a {hero} por esto en nombre de {faction}: un servicio, un nombre o una disculpa pública?"
      want: alguien de {faction} viene a recordar a {hero} lo que tienen pendiente
      obstacle: quieren zanjarlo a la vista de todos
    - ask: "¿Qué noticia pone en peligro este vínculo: una enfermedad, una acusación o una despedida? ¿Qué dejará {hero} para acudir?"
      want: "{stranger} trae a {hero} un mensaje privado que lleva días en camino"
      obstacle: atenderlo sería dejar plantados a los demás
    - ask: ¿A quién o qué amenaza el mensaje en este vínculo, y va {hero} a obedecer o a contárselo todo a {friend}?
      want: un mensaje sin firma amenaza algo que {hero} quiere, salvo que se haga un pequeño favor
      obstacle: "{friend} lo ha visto antes"
  wound:
    - ask: ¿Qué preguntará {stranger} mientras atiende esta herida, y qué se le escapará a {hero}?
      want: "{stranger} ve cómo está {hero}, y no acepta un no"
      obstacle: la ayuda trae muchas preguntas sobre cómo ocurrió
    - ask: ¿Qué impide hacer esta herida a {hero}, y se lo confesará a tiempo a {friend}?
      want: "{friend} está en un aprieto, y necesita a {hero} ya"
      obstacle: hace falta justo lo que {hero} apenas puede hacer ahora
    - ask: "¿Qué daría {hero} por librarse hoy de esta herida: un secreto, un recuerdo o un favor futuro?"
      want: "{stranger} puede remediar lo que sufrió {hero}, y deprisa"
      obstacle: antes hay que acordar el precio
  answer:
    - ask: Haz que {friend} pregunte a {hero} por esto. ¿Qué parte no ha contado nunca a nadie?
      want: "{hero} y {friend} tienen que esperar, y la charla se vuelve personal"
      obstacle: alguien cerca se ha callado, y escucha
    - ask: ¿Qué sabe {stranger} de esto que {hero} ignora, y es bueno o malo?
      want: "{stranger} saca un tema del que {hero} rara vez habla, y sabe más de lo esperable"
      obstacle: el resto solo se contará a cambio de ayuda
    - ask: ¿Cómo lo contaría {who}, y qué debe hacer {hero} para arreglarlo?
      want: "{who} quiere hablar con {hero} de algo que nunca quedó zanjado"
      obstacle: solo uno de los dos recuerdos es cierto
    - ask: ¿Cómo lo ve {ally}? Pregunta, y deja que {hero} responda.
      want: "{caller} quiere saber qué hay exactamente entre {hero} y {ally}"
      obstacle: nunca han acordado qué decir
  death:
    - ask: ¿Por qué culpa {stranger} a {hero} de esta muerte, y cuánto hay de justo en ello?
      want: "{stranger} exige que {hero} responda por la muerte de {lost}, aquí y ahora"
      obstacle: una disculpa se tomaría por una confesión
    - ask: ¿Qué querría {hero} haber dicho a {lost}, y qué jura hacer ahora {friend}? Pregunta a ambos.
      want: "{hero} y {friend} se reúnen para recordar a {lost}"
      obstacle: también ha venido alguien que no tiene derecho a estar
    - ask: ¿Quién dependía de {lost}, y se hará cargo {hero}?
      want: "{stranger} pregunta a {hero} qué será de alguien a quien {lost} cuidaba sin decirlo"
      obstacle: nadie más se ha ofrecido
  loss:
    - ask: "¿Qué dejó {lost} a {caller} que tenga que ver con esto: un mensaje, una llave o una lista de nombres?"
      want: "{caller} debe entregar a {hero} algo que {lost} dejó a su cuidado"
      obstacle: otra persona ha venido a reclamarlo
    - ask: "¿Qué confió {lost} a {caller} la última vez: un temor, un nombre o un plan? ¿Por qué decírselo ahora a {hero}?"
      want: "{caller} puede hablar a {hero} de un último encuentro con {lost}"
      obstacle: el precio es prometer no decir nunca quién lo contó
    - ask: ¿Qué prometió {lost} a {stranger} sobre esto, y lo cumplirá {hero}?
      want: "{stranger} pide a {hero} que cumpla una promesa que hizo {lost}"
      obstacle: cumplirla sacaría a la luz algo oculto
    - ask: ¿Qué ocultó {lost} sobre esto, y acordarán {hero} y {friend} darlo a conocer?
      want: "{hero} y {friend} han dado con algo que dejó {lost}"
      obstacle: demuestra que hubo una mentira de por medio
  reveal:
    - ask: "Ahora que se sabe, ¿qué pedirá {who} a {hero}: silencio, ayuda o perdón?"
      want: "{hero} encuentra a {who} a solas por primera vez desde que se supo la verdad"
      obstacle: vienen otros, con menos ganas de escuchar
    - ask: ¿Qué le quita esta verdad a {stranger}, y va {hero} a confirmarla o a suavizarla?
      want: "{stranger} necesita que {hero} le diga si es cierto lo que se cuenta"
      obstacle: un sí empujará a alguien a una locura
    - ask: ¿Van {hero} y {friend} a difundir esta verdad, a usarla o a enterrarla? Pregunta a ambos.
      want: "{hero} y {friend} tienen unos minutos para decidir qué hacer con lo que saben"
      obstacle: la persona a quien más dolería viene hacia aquí
  news:
    - ask: ¿Qué ha perdido {stranger} con esto, y cómo podría compensarlo {hero}?
      want: "{stranger} ha salido perdiendo con lo ocurrido, y exige una reparación a {hero}"
      obstacle: la reclamación es justa
    - ask: ¿Quién no lo sabe aún, y cómo se lo dirán {hero} y {friend}?
      want: a {hero} y {friend} les toca dar la noticia a quien peor va a tomarla
      obstacle: una versión torcida ha llegado antes
    - ask: ¿Qué hará {who} ahora que esto está resuelto, y qué papel reserva a {hero}?
      want: "{hero} encuentra a {who} haciendo nuevos planes, ahora que todo ha cambiado"
      obstacle: los planes piden una respuesta hoy
  won:
    - ask: ¿Qué ofrecerá {who} a {hero} tras esta derrota, y qué condición es una trampa?
      want: "{who} sale al encuentro de {hero} con una oferta de paz"
      obstacle: las condiciones son demasiado generosas
    - ask: ¿Quién pagó por este éxito, y qué quiere {stranger} que haga {hero} por esa persona?
      want: "{stranger} quiere que {hero} vea quién pagó por aquel éxito"
      obstacle: repararlo supondría devolver una parte
    - ask: ¿Qué tarea más difícil trae {stranger} al enterarse, y qué le han contado mal?
      want: "{stranger} ha oído lo que logró {hero}, y necesita que lo repita, con más en juego"
      obstacle: la historia ha crecido de boca en boca
  failed:
    - ask: "Con la ventaja de su lado, ¿qué exigirá {who} a {hero}: un encargo, un nombre o la promesa de no meterse?"
      want: "{who} manda llamar a {hero} para dictar sus condiciones"
      obstacle: una de ellas afecta a un amigo
    - ask: "¿Qué segundo intento puede ofrecer {caller} a {hero}: una puerta trasera, un soborno o un aliado peligroso?"
      want: "{caller} ha oído cómo fracasó {hero}, y conoce otro camino"
      obstacle: es un camino del que {hero} nunca podría hablar
    - ask: ¿Qué le ha costado este revés a {stranger}, y qué prometerá {hero} a cambio?
      want: "{stranger} apostó mucho por {hero}, y quiere oír las buenas noticias"
      obstacle: no las hay
  scene:
    - ask: "¿Qué se calló {who} en esa escena: un aviso, un ruego o un nombre? ¿Por qué decírselo ahora a {hero}?"
      want: "{who} busca a {hero} para decir algo que no podía decirse delante de los demás"
      obstacle: desmiente a alguien en quien {hero} confía
    - ask: ¿Qué oyó {stranger} de esa escena, y qué pagará {hero} por su silencio?
      want: "{stranger} oyó cada palabra de lo ocurrido, y espera una oferta de {hero}"
      obstacle: otra persona ya ha hecho una
