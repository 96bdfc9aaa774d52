# Model-translated from rehearsal.yaml.
labels:
  name: Un ensayo
  title: Tres pisos antes de medianoche
  pitch: La farera se casa a medianoche, y la tarta la llevas tú. Aprende a jugar mientras la entregas. Son unos diez minutos, y no hay que leer nada antes.
  choose: ¿Quién quieres ser?
  scripted: Tus dos compañeros siguen un guion. Sus frases están escritas de antemano, pero los dados son de verdad. Aquí no se guarda nada.
  step: Paso {number} de {total}
  skip: Saltar este paso
  accept: Aceptar el Karma
  again: Jugar otra vez
  leave: Salir del ensayo
  absent: Eso no forma parte del ensayo. Lo encontrarás en una mesa de verdad.
  failed: "El ensayo no puede continuar: {cause}"
  table: Abrir la mesa de cuatro asientos
  tableHint: La mesa de práctica tiene el juego entero, y tú juegas en todos los asientos.
  preview: Probar una ambientación
  previewHint: Una ambientación es un mundo escrito en un archivo de texto. Pega la tuya para ver sus problemas y su escena inicial. Nunca sale de este navegador.
  show: Mostrar la escena inicial
  back: Volver
  noScene: Esta ambientación no tiene escena inicial, así que el escenario está vacío.
  translated: Las traducciones las hizo un modelo de lenguaje.
  meanwhile: "En tu mesa de verdad: {news}"
players:
  guest: Visitante
  narrator: Wren (guion)
  companion: Ash (guion)
steps:
  answer:
    title: Responde a la escena
    about: Una persona narra, y las demás dicen qué hacen sus personajes. Narra Wren. Ash lleva a Tock, el mayordomo de cuerda que empuja el carrito.
  karma:
    title: Consulta al Karma
    about: El Karma resuelve un sí o un no rápido. Cada bando nombra un rasgo, y gana el más alto.
  conflict:
    title: Libra un conflicto
    about: Cuando a los dos bandos les importa de verdad, gastan puntos de historia. Tienes 20, y recuperas la mitad de lo que gastes.
  flow:
    title: Juega una ronda de Flow
    about: Cuando todos actúan a la vez, una tirada sirve para toda la mesa. Cada personaje tiene seis opciones, del 0 al 5.
  chair:
    title: Ocupa la silla
    about: Cualquiera puede narrar, y el puesto va rotando por la mesa. Te toca.
  secret:
    title: Lee un secreto
    about: Un secreto está boca abajo hasta que quien narra lo necesita. Este no lo conoce todavía nadie en la mesa.
  describe:
    title: Narra
    about: Ahora hablas por el mundo y por todos los que viven en él. Deja caer una pista, y que trabajen los demás.
  judge:
    title: Juzga un intento
    about: Ash quiere saber lo que tú sabes. Esta vez respondes tú.
  end:
    title: Así es el juego
    about: Es un personaje por cabeza, tres reglamentos y una silla que va rotando. Una partida de verdad es igual, con amigos que no siguen ningún guion.
lessons:
  wait: Están jugando tus compañeros.
  sit: Te has levantado de la mesa. Vuelve a tu asiento para seguir.
  paused: La mesa está en pausa, y tus compañeros esperan a que la reanudes.
  away: Curiosea todo lo que quieras. Pulsa [tab.story] para volver a la escena.
  card: La carta te espera. Elige uno de sus botones.
  answer: Responde al guardia en el cuadro que hay bajo la historia. Envía la frase que ya está, o escribe la tuya.
  ask: El cuadro dice lo que intentas. Cámbialo si quieres, y pulsa [table.ask].
  relate: En la carta, elige un rasgo tuyo que te ayude.
  call: El Karma tiene su respuesta, pero la contaría el narrador. Pulsa [question.call] para jugarte a los dados el derecho a contarla tú.
  rollFortune: Tira tus dados. Si sacas más impares que el narrador, cuentas tú lo que pasa.
  tell: Los dados te han elegido, así que decides tú. Cuenta cómo va si quieres, y pulsa [question.narrate0] o [question.narrate1].
  open: El cuadro dice lo que quieres. Cámbialo si te apetece, y pulsa [table.openConflict].
  intend: Elige los rasgos que te ayudan, di lo que quieres y pulsa [conflict.ready].
  bid: Elige los rasgos que te ayudan, porque abaratan la fuerza. La fuerza se suma a tu dado. Compra un poco, mira cómo cambia tu probabilidad y puja.
  roll: Pulsa [conflict.roll]. El total más alto gana la ronda, y la diferencia es el daño.
  press: Has ganado la ronda. Gasta daño en una herida que estorbe al rival, o déjaselo todo para que lo pague.
  soak: Has perdido la ronda. Paga el daño con puntos o con una herida y sigue luchando, o pulsa [conflict.giveIn]. La historia continúa de todos modos.
  rollFlow: Tira los cuatro dados.
  trigger: Los dados forman dos pares, y la diferencia de cada par es un número. Elige las opciones que te gusten. Tock tendrá que usar uno de esos números.
  account: Wren quiere saber cómo ha sido. Cuéntalo en el cuadro que hay bajo la historia.
  chair: Elige tu propia cara en la fila de jugadores, y pulsa [table.takeChair].
  secret: Busca a Hester entre los que están en escena, y pulsa [secret.read]. En una pantalla estrecha están en [cast.show]. Solo lo verás tú.
  describe: Cuenta a los demás qué hace Hester, en el cuadro que hay bajo la historia.
  judge: Elige el rasgo de Hester si crees que se resiste. Luego di qué pasa y da el veredicto. Si hay empate, decides tú.
  end: Quédate a curiosear, o juega otra vez. Los dados caerán de otra manera.
suggestions:
  answer: Es un sombrero, agente. Me lo pongo luego.
  ask: Pasar la tarta entera por la puerta
  open: Espantar a la Garza antes de que atrape a la sirena
  account: Agarro el carrito por el asa y me dejo arrastrar con gran dignidad.
  describe: Hester mira la tarta un buen rato y pregunta si alguien ha traído un colador.
foes:
  constable:
    name: Agente Dunnock
    note: Tiene una cinta métrica y está sin cenar.
    wants: Que esa tarta se quede a este lado de la puerta
    traits: [{ name: "Reglamento", rating: 2 }]
  heron:
    name: La Garza Mecánica
    note: Doce pies de latón con debilidad por la plata.
    wants: Llevarse a la sirena, y lo que tenga pegado
    traits: [{ name: "Pico como una pica", rating: 2 }, { name: "Cuello largo", rating: 1 }]
  cart:
    name: El carrito desbocado
    note: Nunca había rodado tan bien.
    wants: Llegar al mar
    traits: [{ name: "Todo cuesta abajo", rating: 2 }]
  bride:
    name: Hester Lamb
    note: La novia, una mujer joven que cuida el faro.
    wants: Tener la última palabra
    traits: [{ name: "Al mal tiempo, buena cara", rating: 2 }]
wound: Hasta arriba de merengue
gate:
  title: La puerta del puerto
  text: La farera se casa a medianoche, y la tarta la llevas tú. Tiene tres pisos, una sirena de plata encima y, debajo, un carrito con una rueda mala. Son las once y veinte. Un guardia sale al paso con una cinta métrica.
  challenge: Eso es una edificación. ¿Tienen licencia de obras?
  backing: Estoy dispuesto a jurarlo, agente, signifique lo que signifique.
  refusal: Por esta puerta no pasa nada de más de cuatro pies. Eso mide cuatro y dos pulgadas.
  won: El guardia vuelve a medir, con el pulgar bien metido en la cinta. «Cuatro escasos. Vayan con cuidado».
  lost: El guardia requisa el piso de abajo y deja pasar el resto. El tenedor lo traía de casa.
wall:
  text: En el malecón, lo que parecía una farola dobla el cuello. La Garza Mecánica ha visto a la sirena.
  aside: Yo sujetaré el carrito. Usted parece estar más cerca del pico.
  won: La Garza retrocede haciendo tictac, y finge que lo que quería era un cubo.
  lost: La Garza se aleja por el fango con la sirena, y con el piso de arriba.
  agreed: La Garza se conforma con una cucharilla. Tock pide un recibo.
  wounded: Su aspecto se ha resentido un poco. Diré a los invitados que es la moda.
hill:
  text: La rueda mala elige este momento para curarse. El carrito se lanza solo por la cuesta del Faro, y al final de la cuesta está el mar.
  stakes: Parar el carrito antes de que llegue al agua.
  options:
    - Casualmente llevo encima una cuña. Se la aplico a la rueda.
    - Me sitúo entre el carrito y el mar. El mar tendrá que esperar.
    - Corro a su lado y arreglo el freno. Lo habían puesto de adorno.
    - Me tiendo en la calzada. No se apuren; ya he sido escalón otras veces.
    - El martes tendí una cuerda de lado a lado de esta cuesta. Uno tiene sus presentimientos con las ruedas.
    - Me tomé la libertad de mandar cubrir de colchones el pie de la cuesta. También hay té.
  helped: Entre los dos, el carrito da dos vueltas y se para ante la escalera del faro. La tarta se tambalea, se lo piensa y se queda.
  watched: Lo ves alejarse. El carrito se para en seco ante la escalera del faro, la tarta no, y Tock está debajo cuando cae.
door:
  title: La puerta del faro
  arrivals:
    - Son las doce menos cinco, y han llegado los tres pisos.
    - Son las doce menos cinco, y han llegado dos pisos de tres.
    - Son las doce menos cinco, y ha llegado el piso del medio. Podría pasar por un queso.
  text: Arriba, el violinista empieza la misma pieza por cuarta vez. Abre la novia en persona, con los ojos rojos y una mano a la espalda.
  secret: Hester ha perdido el anillo y no se lo ha dicho a nadie. Lo vio por última vez esta mañana en la pastelería, cuando removió la masa para que le diera suerte. Está en el piso del medio.
  aside: Señora, llevo noventa años de servicio y sé reconocer una mano escondida.
  attempt: Conseguir que Hester diga qué le pasa
  won: No diga más, señora. Cortaré porciones muy finas y aconsejaré al novio que mastique.
  lost: Muy bien, señora. No he notado nada, y seguiré notándolo. ¿Por qué tintinea la tarta?
