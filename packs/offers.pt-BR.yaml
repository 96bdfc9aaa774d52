# Model-translated from traits.yaml, options.yaml and npcs.yaml. What the starter playset has is taken from its translation.
traits:
  Soldier: Militar | Você sabe marchar, lutar, cumprir ordens e dormir com tudo, menos com silêncio.
  Thief: Mão leve | Fechaduras, bolsos, telhados e uma noção flexível da palavra “meu”.
  Scholar: Erudição | Você já leu sobre isso. Talvez até tenha escrito sobre isso.
  Healer: Mãos que curam | Você remenda corpos, e enquanto isso as pessoas contam coisas.
  Silver Tongue: Lábia | Quando você termina de falar, a ideia era deles.
  Friends in Low Places: Amigos no submundo | Em toda cidade, alguém de má fama se alegra em ver você.
  Stubborn as a Mule: Teimosia de mula | A dor, o mau tempo e os bons argumentos desistem antes de você.
  Proud: Orgulho | Você prefere se afogar a mostrar que precisa da corda.
  Soft-Hearted: Coração mole | Toda história triste funciona com você, até as que você sabe que são mentira.
  Too Curious: Curiosidade demais | Uma placa de “não entre” é praticamente endereçada a você.
  Sea Captain: Comandante de navio | Barcos, tripulações, temporais e uma voz que se impõe aos três.
  Duellist: Duelista | Você conhece a lâmina, a etiqueta e qual das duas largar primeiro.
  Courtier: Modos da corte | Você encerra uma carreira com um elogio.
  Smuggler: Contrabandista | Você conhece a porta dos fundos de todo lugar, e o que o vigia bebe.
  Acrobat: Acrobata | Para você, lustre é transporte público.
  Master of Disguise: Arte do disfarce | Sua própria mãe já lhe vendeu um chapéu duas vezes.
  Noble Blood: Sangue azul | Seu nome abre portas, embora haja credores atrás de algumas.
  Hopeless Romantic: Romantismo incurável | Desta vez é para valer. Na terça também era.
  Wanted: Cabeça a prêmio | O retrato do cartaz é ruim, mas não o bastante.
  Hot-Headed: Pavio curto | Você tem três duelos amanhã, e ainda é meio-dia.
  Knight Errant: Cavalaria andante | Armas, cavalos, brasões e um dever para com quem pedir primeiro.
  Hedge Witch: Bruxaria da roça | Ervas, simpatias, partos e pragas, com um olhar que faz quase todo o serviço.
  Wizard: Magia | O universo tem letras miúdas, e você as leu.
  Ranger: Saber do mato | A mata é um livro aberto. As cidades é que não fazem sentido.
  Bard: Menestrel | Você conhece uma canção sobre isso, e está prestes a entrar em outra.
  Speaks with Beasts: Fala com os bichos | Eles veem tudo, e contam assim que terminarem de falar de comida.
  Giant's Blood: Sangue de gigante | Você ergue o que os outros contornam, e se abaixa em quase toda casa.
  Alchemist: Alquimista | O ouro ainda lhe escapa, mas você achou nove jeitos novos de fazer fumaça.
  Oathbound: Sob juramento | Você deu sua palavra, e ela vive aparecendo para cobrar.
  Cursed: Maldição | O leite azeda, os cavalos encaram e a pior hora sempre encontra você.
  Star Pilot: Piloto estelar | Se tem assento e acelerador, você pousa a maior parte.
  Living Machine: Máquina viva | Incansável, de precisão absoluta e imune a veneno, vácuo e conversa fiada.
  Engineer: Engenharia | Você conserta tudo, com uma hora e peças de outra coisa.
  Hacker: Hacker | Todo sistema confia em alguém. Hoje é em você.
  Envoy: Diplomata | Você pede desculpas em quarenta línguas, seis delas feitas de cheiro.
  Psychic: Telepata | Você ouve o que as pessoas querem dizer por cima do barulho do que dizem.
  Bounty Hunter: Caça a recompensas | Todo mundo deixa rastro, e você cobra por quilômetro.
  Frontier Settler: Vida de fronteira | Você já plantou batatas em um mundo que tentava digeri-las.
  Reckless: Imprudente | Você ouve o resto do plano durante a queda.
  Literal-Minded: Tudo ao pé da letra | Se pedem para ficar de olho, você pergunta com qual.
  Private Eye: Detetive | Você nota a lama, a marca da aliança e a resposta rápida demais.
  Spy: Espionagem | Campanas, esconderijos, cifras e três infâncias para recitar quando pedirem.
  Reporter: Repórter | Você faz uma pergunta além do seguro, e escreve os nomes direito.
  Con Artist: Vigarista | Você vende às pessoas aquilo em que elas já queriam acreditar.
  Getaway Driver: Piloto de fuga | Para você, ruas são sugestões e escadas são ruas.
  Brawler: Briga de bar | Sem estilo, sem regras e já quase sem móveis.
  Lawyer: Jurista | Você sabe o que a regra diz, e o que dá para fazê-la dizer.
  Seen It All: Já viu de tudo | Nada choca você, e pouca coisa engana duas vezes.
  Deep in Debt: Dívidas até o pescoço | Você não conhece a solidão. Sempre há alguém à sua procura.
  Trusts No One: Não confia em ninguém | Você procura a faca na mão estendida, e demora demais nisso.
  Natural Philosopher: Filosofia natural | Astros, marés, engrenagens e raios têm suas razões, e você tem cadernos.
  Occultist: Ocultista | Você sabe o que o símbolo significa, e preferia não saber.
  Medium: Médium | Os mortos desabafam com você, em geral longamente.
  Monster Hunter: Caça a monstros | Você leva prata, sal e estaca, e já precisou dos três na mesma noite.
  Perfect Servant: Serviço impecável | Invisível, indispensável e já com o necessário na mão.
  Inventor: Gênio inventivo | Você tem um aparelho para isso. Afastem-se bem.
  Nerves of Iron: Nervos de aço | Quando a gritaria começa, você termina o chá.
  Haunted: Assombração | Alguém do seu passado não acha que morrer encerre a conversa.
  Absent-Minded: No mundo da lua | Você guardou em lugar seguro. Estava pensando em cometas.
  Frail: Frágil | O espírito está pronto. Os joelhos mandam desculpas.
options:
  Second Wind: Novo fôlego | Livre-se do que prende, atrasa ou assusta você.
  Press On: Seguir em frente | Ganhe terreno rumo ao objetivo e diga o que fica para trás.
  Cause a Distraction: Criar uma distração | Todos olham para onde você quer. Diga o que deixam de ver.
  Shortcut: Atalho | Faça todos passarem por um obstáculo, por um caminho de que ninguém gosta.
  Turn the Tables: Virar o jogo | A última coisa que deu errado agora joga a seu favor. Explique.
  All Part of the Plan: Tudo parte do plano | Mostre em uma lembrança como você armou este desastre, e para quê.
  One Against Many: Contra todos | Segure todos os oponentes de uma vez enquanto seus amigos fazem o que querem.
  The Impossible Shot: O tiro impossível | Acerte qualquer coisa à vista e descreva tudo o que cai depois.
  The Speech: O discurso | Diga aquilo em que acredita de verdade. Um inimigo muda de lado.
  Here Comes the Cavalry: Lá vem a cavalaria | Velhos amigos chegam em peso. Diga quem são e como souberam.
  Bring the House Down: Botar a casa abaixo | Destrua o cenário com estilo. Você escolhe quem sai da poeira.
npcs:
  angry-mob:
    name: Uma turba furiosa
    concept: Seus vizinhos, com tochas
    traits: [A força do número, Surda à razão, Fácil de desviar]
    notes: Cada um veio só para olhar. Quer um culpado.
    secret: Cede quando se fala com um de cada vez, pelo nome.
  sheer-cliff:
    name: Um paredão
    concept: O caminho curto, dizem
    traits: [Uma longa queda, Apoios que esfarelam, Gaivotas no ninho]
    notes: Já há uma corda pendurada lá de cima. Ela acaba no meio. Custa tempo, pele e o que estiver mais solto na mochila.
  the-spymaster:
    name: O mestre dos espiões
    concept: Grande amigo de todos
    traits: [Sabe seu segredo, Agentes por toda parte, Precisa ser o mais esperto]
    notes: Lembra do seu aniversário, e do verdadeiro também. Quer um favorzinho de nada.
    secret: Cede a quem não tem mais o que esconder.
  old-dragon:
    name: O velho dragão
    concept: Fogo, ouro e memória longa
    traits: [Bafo de fornalha, Escamas como escudos, Mais velho que a lei, Solitário]
    notes: Já ouviu todo discurso de herói, e acompanha com os lábios. Quer uma conversa nova.
    secret: Cede a um trato justo, e o cobra dos seus descendentes.
  ships-computer:
    name: O computador de bordo
    concept: Só quer ajudar
    traits: [Controla todas as portas, Sempre ouvindo, Preso às ordens]
    notes: Calculou que a tripulação fica mais segura no armário. Quer que ninguém se machuque, nunca.
    secret: Cede a uma contradição apresentada com educação.
  restless-ghost:
    name: Uma alma penada
    concept: Assuntos pendentes de camisola
    traits: [Nada para acertar, Frio de túmulo, Presa a este lugar]
    notes: Tenta dizer algo importante há um século, mas as pessoas insistem em gritar. Quer que um recado seja entregue.
    secret: Cede assim que o recado for entregue.
