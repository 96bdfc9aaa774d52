# Model-translated from rehearsal.yaml.
labels:
  name: Um ensaio
  title: Três andares até a meia-noite
  pitch: A faroleira se casa à meia-noite, e o bolo está com você. Aprenda o jogo fazendo a entrega. Leva uns dez minutos, e não é preciso ler nada antes.
  choose: Quem você quer ser?
  scripted: Seus dois parceiros seguem um roteiro. As falas foram escritas antes, mas os dados são de verdade. Nada aqui é salvo.
  step: Passo {number} de {total}
  skip: Pular este passo
  accept: Aceitar o Karma
  again: Jogar de novo
  leave: Sair do ensaio
  absent: Isso não faz parte do ensaio. Você encontra numa mesa de verdade.
  failed: "O ensaio não pode continuar: {cause}"
  table: Abrir a mesa de quatro lugares
  tableHint: A mesa de treino tem o jogo inteiro, e você joga em todos os lugares.
  preview: Ver a prévia de um cenário
  previewHint: Um cenário é um mundo escrito num arquivo de texto. Cole o seu para ver os problemas e a cena de abertura. Ele nunca sai deste navegador.
  show: Mostrar a cena de abertura
  back: Voltar
  noScene: Este cenário não tem cena de abertura, por isso o palco está vazio.
  translated: As traduções foram feitas por um modelo de linguagem.
  meanwhile: "Na sua mesa de verdade: {news}"
players:
  guest: Visitante
  narrator: Wren (roteiro)
  companion: Ash (roteiro)
steps:
  answer:
    title: Responda à cena
    about: Uma pessoa narra, e as outras dizem o que seus personagens fazem. Wren está narrando. Ash joga com Tock, o mordomo de corda que empurra o carrinho.
  karma:
    title: Consulte o Karma
    about: O Karma resolve um sim ou não rápido. Cada lado cita um traço, e o mais alto vence.
  conflict:
    title: Dispute um conflito
    about: Quando os dois lados fazem questão, gastam pontos de história. Você tem 20, e metade do que gastar volta.
  flow:
    title: Jogue uma rodada de Flow
    about: Quando todos agem ao mesmo tempo, uma rolagem serve para a mesa inteira. Cada personagem tem seis opções, de 0 a 5.
  chair:
    title: Assuma a cadeira
    about: Qualquer pessoa pode narrar, e a função roda pela mesa. É a sua vez.
  secret:
    title: Leia um segredo
    about: Um segredo fica virado para baixo até que quem narra precise dele. Este ninguém na mesa conhece ainda.
  describe:
    title: Narre
    about: Agora você fala pelo mundo e por todos nele. Solte uma pista, e deixe os outros trabalharem.
  judge:
    title: Julgue uma tentativa
    about: Ash quer saber o que você sabe. Desta vez, quem responde é você.
  end:
    title: O jogo é isso
    about: É um personagem para cada um, três conjuntos de regras e uma cadeira que roda. Uma noite de verdade é igual, com amigos que não seguem roteiro.
lessons:
  wait: Seus parceiros estão jogando.
  sit: Você saiu da mesa. Volte ao seu lugar para continuar.
  paused: A mesa está em pausa, e seus parceiros esperam você retomar.
  away: Explore o quanto quiser. Aperte [tab.story] para voltar à cena.
  card: A carta espera por você. Escolha um dos botões dela.
  answer: Responda ao guarda na caixa abaixo da história. Envie a frase que está lá, ou escreva a sua.
  ask: A caixa diz o que você tenta. Mude se quiser, e aperte [table.ask].
  relate: Na carta, escolha um traço seu que ajude.
  call: O Karma tem a resposta, mas quem contaria é o narrador. Aperte [question.call] para disputar nos dados o direito de contar.
  rollFortune: Role seus dados. Se tirar mais ímpares que o narrador, você conta o que acontece.
  tell: Os dados escolheram você, então você decide. Conte como foi, se quiser, e aperte [question.narrate0] ou [question.narrate1].
  open: A caixa diz o que você quer. Mude se preferir, e aperte [table.openConflict].
  intend: Escolha os traços que ajudam, diga o que quer e aperte [conflict.ready].
  bid: Escolha os traços que ajudam, pois eles barateiam a força. A força se soma ao seu dado. Compre um pouco, veja sua chance mudar e dê o lance.
  roll: Aperte [conflict.roll]. O total mais alto vence a rodada, e a diferença é o dano.
  press: Você venceu a rodada. Gaste dano num ferimento que atrapalhe o outro lado, ou deixe tudo para ele pagar.
  soak: Você perdeu a rodada. Pague o dano com pontos ou um ferimento e siga lutando, ou aperte [conflict.giveIn]. A história continua de qualquer jeito.
  rollFlow: Role os quatro dados.
  trigger: Os dados formam dois pares, e a diferença de cada par é um número. Escolha as opções de que gostar. Tock terá de usar um desses números.
  account: Wren quer saber como foi. Conte na caixa abaixo da história.
  chair: Escolha seu próprio rosto na fileira de jogadores, e aperte [table.takeChair].
  secret: Ache Hester entre os que estão em cena, e aperte [secret.read]. Numa tela estreita, eles ficam em [cast.show]. Só você vai ver.
  describe: Conte aos outros o que Hester faz, na caixa abaixo da história.
  judge: Escolha o traço de Hester se achar que ela resiste. Depois diga o que acontece e dê o veredito. No empate, você decide.
  end: Fique e explore, ou jogue de novo. Os dados vão cair de outro jeito.
suggestions:
  answer: É um chapéu, seu guarda. Vou usar mais tarde.
  ask: Passar o bolo inteiro pelo portão
  open: Espantar a Garça antes que ela pegue a sereia
  account: Agarro o carrinho pela alça e me deixo arrastar com grande dignidade.
  describe: Hester olha para o bolo por um bom tempo e pergunta se alguém trouxe uma peneira.
foes:
  constable:
    name: Guarda Dunnock
    note: Tem uma fita métrica e ainda não jantou.
    wants: Manter esse bolo deste lado do portão
    traits: [{ name: "Regulamento", rating: 2 }]
  heron:
    name: A Garça de Corda
    note: Doze pés de latão, com uma queda por prata.
    wants: Levar a sereia, e o que estiver grudado nela
    traits: [{ name: "Bico de lança", rating: 2 }, { name: "Pescoço comprido", rating: 1 }]
  cart:
    name: O carrinho desgovernado
    note: Nunca andou tão bem.
    wants: Chegar ao mar
    traits: [{ name: "Ladeira abaixo", rating: 2 }]
  bride:
    name: Hester Lamb
    note: A noiva, uma mulher jovem que cuida do farol.
    wants: Ter a última palavra
    traits: [{ name: "Cara de valente", rating: 2 }]
wound: Glacê por toda parte
gate:
  title: O portão do porto
  text: A faroleira se casa à meia-noite, e o bolo está com vocês. Ele tem três andares, uma sereia de prata no topo e um carrinho de mão com uma roda ruim. São onze e vinte. Um guarda aparece com uma fita métrica.
  challenge: Isso é uma edificação. Vocês têm alvará?
  backing: Estou disposto a jurar que é verdade, seu guarda, seja lá o que isso quis dizer.
  refusal: Nada com mais de quatro pés passa por este portão. Isso aí tem quatro e duas polegadas.
  won: O guarda mede de novo, com o polegar bem adiantado na fita. “Quase quatro. Vão com cuidado.”
  lost: O guarda apreende o andar de baixo e deixa o resto passar. O garfo ele trouxe de casa.
wall:
  text: No quebra-mar, o que parecia um poste dobra o pescoço. A Garça de Corda viu a sereia.
  aside: Eu seguro o carrinho. Vossa Senhoria parece estar mais perto do bico.
  won: A Garça recua, tiquetaqueando, e finge que só queria um balde.
  lost: A Garça vai embora pela lama com a sereia, e o andar de cima vai junto.
  agreed: A Garça se contenta com uma colher de chá. Tock pede recibo.
  wounded: Sua aparência sofreu um pouco. Direi aos convidados que é a moda.
hill:
  text: A roda ruim escolhe este momento para sarar. O carrinho desce sozinho a ladeira do Farol, e no fim da ladeira está o mar.
  stakes: Parar o carrinho antes que chegue à água.
  options:
    - Por acaso trago comigo um calço de porta. Aplico-o à roda.
    - Tomo posição entre o carrinho e o mar. O mar terá de esperar.
    - Corro ao lado e conserto o freio. Tinha sido instalado como enfeite.
    - Deito-me na rua. Não se aflijam; já fui degrau antes.
    - Estiquei um varal de um lado a outro desta ladeira na terça. A gente tem pressentimentos com rodas.
    - Tomei a liberdade de mandar forrar o pé da ladeira com colchões. Também há chá.
  helped: Graças a vocês dois, o carrinho rodopia duas vezes e para na escada do farol. O bolo balança, pensa bem e fica.
  watched: Você fica olhando. O carrinho para de repente na escada do farol, o bolo não, e Tock está embaixo quando ele desce.
door:
  title: A porta do farol
  arrivals:
    - Faltam cinco para a meia-noite, e os três andares chegaram.
    - Faltam cinco para a meia-noite, e dois dos três andares chegaram.
    - Faltam cinco para a meia-noite, e o andar do meio chegou. Passaria por um queijo.
  text: Lá em cima, o rabequeiro começa a mesma música pela quarta vez. A própria noiva abre a porta, de olhos vermelhos, com uma das mãos atrás das costas.
  secret: Hester perdeu a aliança e não contou a ninguém. Viu-a pela última vez hoje cedo na confeitaria, quando mexeu a massa para dar sorte. Está no andar do meio.
  aside: Minha senhora, sirvo há noventa anos e sei reconhecer uma mão escondida.
  attempt: Fazer Hester dizer o que há de errado
  won: Não diga mais nada, senhora. Cortarei fatias bem finas e aconselharei o noivo a mastigar.
  lost: Pois não, senhora. Não notei nada, e continuarei notando. Por que o bolo chacoalha?
