# Model-translated from prompts.yaml, which says how each table is used.
# Roles fit any gender, and a name takes no article, pronoun or adjective. A person’s name takes a singular verb.
hero: alguém do grupo
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  scene: "{who} {want}. Mas {obstacle}."
  plot: "{want}. {obstacle}."
  whole: "{title}. {text}"
places:
  - Uma cozinha lotada
  - A última parada da estrada
  - Um telhado
  - O pior canto do mercado
  - Um arquivo trancado
  - Os fundos de uma estalagem
  - Uma ponte em obras
  - O quarto de um doente
  - Um canto afastado de uma festa
  - Uma oficina vazia
  - Um posto de fronteira
  - Ao pé de uma longa escadaria
  - Um porão alagado
  - Um jardim tomado pelo mato
  - Uma sala de espera
  - Os restos de um antigo incêndio
  - À beira de um túmulo
  - Uma cabana emprestada
  - O cais
  - Uma casa de leilões
  - Uma cela com dois catres
  - A estrada da mata
  - Uma torre em ruínas
  - Uma mesa posta para gente demais
times:
  - uma hora antes do amanhecer
  - no auge de uma tempestade
  - logo depois do expediente
  - ao meio-dia
  - na véspera de um casamento
  - na manhã seguinte
  - quando as luzes se apagam
  - sob neblina cerrada
  - bem depois da meia-noite
  - em dia de festa
  - a uma hora do fim do prazo
  - na primeira geada
names:
  [
    Ilza Brandão,
    Tomé Achebe,
    Margarida Vaz,
    Firmino Corvo,
    Sueli Calado,
    Anselmo Lança,
    Nura Haddad,
    Jurandir Tavares,
    Wen Freixo,
    Casimiro Horta,
    Betânia Gralha,
    Ravi Espinho,
    Ondina Pardal,
    Demétrio Sabiá,
    Iara Marmelo,
    Hilário Brejo,
    Ximena Rocha,
    Edite Estrada,
    Cauã Lisboa,
    Perpétua Pinto,
    Darci Neves,
    Lino Okoro,
    Maíra Durão,
    Isidoro Viana,
    Jandira Mascate,
    Cosme Sineiro,
    Tereza Prata,
    Mateus Torres,
    Inês Tourinho,
    Farid Sabino,
    Dalva Holanda,
    Osório Pena,
    Zuleica Fontes,
    Américo Serra,
    Léo Tanaka,
    Prudência Vale,
  ]
roles:
  - contrabandista que tomou jeito
  - em fuga de uma herança
  - dentista sem licença
  - uma lenda aposentada
  - líder de uma fé sem fiéis
  - aprendiz da concorrência
  - de luto recente e com pressa
  - recruta em fuga
  - um gênio sem verba
  - de toga e com cara de culpa
  - artista em fim de carreira
  - que toca uma estalagem e ouve tudo
  - militar de licença
  - em plena maré de azar
wants:
  - vai pagar bem para {hero} levar uma carta sem ler
  - precisa convencer {hero} a mentir sob juramento
  - perdoa uma dívida se {hero} abrir certa porta
  - precisa de {hero} como testemunha em menos de uma hora
  - fará de tudo para que {hero} não leia certa página
  - quer se passar por {hero} até de manhã
  - pode pôr {hero} lá dentro, desde que ninguém saia de mãos vazias
obstacles:
  - a única testemunha está dormindo, e sob guarda
  - o mesmo foi prometido a outra pessoa hoje cedo
  - a saída está se fechando
  - o dinheiro é roubado
  - a lei está a caminho, e não é boba
  - a multidão escolheu o outro lado
  - todos aqui estão armados e tentando ser educados
  - só há lugar para uma pessoa
  - recusar seria uma gentileza
  - o tempo tem outros planos
  - a chave está no bolso de alguém que dorme
  - tem de parecer um acidente
  - uma criança viu tudo
complications:
  - As luzes se apagam.
  - Uma porta que estava aberta agora está trancada.
  - Algo pesado cede lá em cima.
  - Chega uma mensagem para {hero}, já aberta.
  - A testemunha muda sua versão.
  - Começa a cheirar a fumaça.
  - Uma multidão se junta e começa a tomar partido.
  - Alguém desmaia, ou finge.
  - Sumiu algo de um bolso que {hero} julgava seguro.
  - A água está subindo.
  - Os animais se calaram.
opponents:
  - "Um espadachim de aluguel: Rápido 3, Pago adiantado 2"
  - "Um escrivão desconfiado: Conhece as regras 3, Sem pressa 2"
  - "Um guarda veterano: Já viu de tudo 3, Apito estridente 1"
  - "Um vigarista charmoso: Lábia 3, Documentos falsos 2"
  - "Uma matilha de rua: Faminta 2, Por todos os lados 2"
  - "Uma anfitriã ilustre: Cortesia fulminante 3, Conhece todo mundo 2"
  - "Uma inspetora honesta: Nada lhe escapa 3, Incorruptível 2"
  - "Um agiota: Tem sua promissória 3, Amigos parrudos 2"
  - "Um funcionário assustado: Carimbo oficial 2, Jogo de empurra 2"
  - "Uma fera perturbada: Presas 3, No próprio território 2"
anywhere:
  places:
    - Onde ninguém pode ouvir
    - No caminho de volta
    - Onde dois caminhos se cruzam
    - Um lugar de descanso
    - Longe da vista dos outros
    - Por onde todos passam
    - Perto de casa
    - Longe de qualquer ajuda
  times:
    - no pior momento
    - enquanto os outros dormem
    - com pouco tempo de sobra
    - depois de uma longa espera
    - quando tudo acaba de se acalmar
    - cedo no dia seguinte
    - no fim de um longo dia
    - um pouco tarde demais
  roles:
    - uma autoridade exausta
    - uma criança que sabe demais
    - uma antiga paixão
    - especialista em cobrar dívidas
    - célebre por suas mentiras
    - com um recado de três dias atrás
    - guia que perdeu o rumo
    - agente sem patrão
    - parente que ninguém via há anos
    - punguista com consciência
  wants:
    - daria tudo para sair às escondidas com a ajuda de {hero}
    - não vai embora até {hero} ouvir uma confissão
    - pode dar a {hero} o que mais deseja, por um preço
    - precisa reaver algo de {hero} sem parecer que pediu
    - quer que {hero} leve a culpa, só desta vez
    - troca um segredo por uma noite sob a proteção de {hero}
    - precisa convencer {hero} a não seguir adiante
    - quer que {hero} resolva uma velha rixa, com justiça ou sem
    - procura uma amiga desaparecida e só confia em {hero}
    - adoraria derrotar {hero} em público
    - pode provar quem traiu {hero}, em troca de um favor
    - precisa de algo que {hero} jamais emprestaria
    - vai seguir {hero} por toda parte, com ou sem convite
    - pode levar {hero} ao que se perdeu, e só esta noite
    - precisa esconder algo e prefere que {hero} não pergunte o quê
    - vai acusar {hero} diante de todos se não ouvir um pedido de desculpas
    - quer que {hero} dê a notícia a quem vai recebê-la mal
    - precisa saber o que {hero} viu e quem mais ficou sabendo
    - faz as pazes se {hero} der o primeiro passo
    - quer que {hero} roube de volta um presente
    - precisa conquistar {hero} antes do outro lado
  obstacles:
    - alguém está ouvindo
    - metade da história é mentira
    - um amigo pagaria caro por isso
    - ninguém pode ser visto ajudando
    - a pessoa errada acaba de entrar
    - já é tarde para o jeito fácil
    - isso significa quebrar uma promessa
    - quem poderia ajudar espera um pedido de desculpas
    - a última pessoa que tentou não voltou
    - um inocente já levou a culpa
    - os dois lados acham que contam com {hero}
  complications:
    - Um estranho reconhece {hero}, por outro nome.
    - Soa um alarme, por um motivo bem diferente.
    - Chega um amigo, do lado oposto.
    - O preço dobra.
    - Alguém oferece ajuda, com boa vontade demais.
    - O que {hero} veio buscar mudou de lugar.
    - Uma velha dívida é cobrada aos gritos.
    - Quem parecia mandar não manda nada.
    - O caminho de volta está bloqueado.
    - Uma estranha repete algo que foi dito em segredo.
    - O tempo era mais curto do que se pensava.
    - Um inimigo pede ajuda a {hero}.
    - Alguém aqui não é quem diz ser.
  opponents:
    - "Uma rival invejosa: Conhece seus truques 3, Querida por todos 2"
    - "Um fanático: Irredutível 3, Seguidores leais 2"
    - "Uma rastreadora paciente: Nunca perde o rastro 3, Viaja leve 1"
    - "O valentão do bairro: Punhos pesados 2, Primos por toda parte 2"
    - "Um ladrão encurralado: Nada a perder 3, Faca escondida 1"
    - "Uma antiga amiga: Sabe seu segredo 3, Ainda magoada 2"
aboutStrangers:
  - Quem mandou {stranger} procurar {hero}, e o que acontece se a resposta for não?
  - O que {stranger} fará se {hero} recusar, e quem vai sofrer com isso?
  - O que {stranger} esconde de {hero}, e como dá para notar?
  - Por que {stranger} só pode recorrer a {hero}, e o que oferece em troca?
angles:
  thread:
    - ask: "O que {who} quer que {hero} faça a respeito: levar um recado, mentir ou fazer vista grossa?"
      want: "{who} espera {hero} a sós, com uma proposta que os outros não devem ouvir"
      obstacle: a resposta precisa vir antes que chegue mais alguém
    - ask: "O que {who} fará hoje a respeito, se {hero} não tiver um plano melhor: forçar a situação, negociar ou fugir?"
      want: "{hero} descobre que {who} cansou de esperar e vai agir por conta própria"
      obstacle: depois de feito, não há volta
    - ask: O que {who} mais teme perder nisso, e {hero} vai ajudar ou tirar proveito?
      want: "{hero} surpreende {who} de guarda baixa, e vê medo de verdade"
      obstacle: alguém menos gentil está prestes a ver também
    - ask: Qual será o próximo passo deste grupo ({faction}), e {hero} vai aderir ou ficar no caminho?
      want: alguém que representa {faction} pede que {hero} escolha um lado, aqui e agora
      obstacle: o silêncio vale como um não
    - ask: O que {ally} pretende fazer a respeito, e {hero} vai concordar? Pergunte aos dois.
      want: "{hero} e {ally} têm alguns minutos a sós para combinar o que fazer"
      obstacle: alguém já está a caminho para perguntar
    - ask: Que plano desesperado {stranger} tem envolvendo {topic}, e {hero} vai ajudar ou impedir?
      want: "{stranger} tem um plano desesperado envolvendo {topic}, e pede ajuda a {hero}"
      obstacle: vai ser hoje, com ou sem ajuda
    - ask: "O que {stranger} vai perder primeiro com isso: um lar, um sustento ou alguém querido? O que {hero} pode fazer hoje?"
      want: "{stranger} vai sofrer antes de todos com o que está acontecendo, e implora a ajuda de {hero}"
      obstacle: ajudar seria tomar partido em público
    - ask: "Como {caller} quer que isso termine, e o que oferece pela ajuda de {hero}: proteção, um segredo ou um favor?"
      want: "{caller} quer fazer um acordo particular com {hero}"
      obstacle: dentro de uma hora, outra pessoa receberá a mesma oferta
    - ask: "O que {hero} e {friend} farão hoje a respeito: confrontar alguém, revistar um lugar ou armar uma cilada? Pergunte, e corte para lá."
      want: "{hero} e {friend} têm uma hora em que ninguém notará sua falta"
      obstacle: alguém teve a mesma ideia, e está um passo à frente
    - ask: "O que {stranger} achou que torna isso urgente: um rastro, um recado ou alguém ferido? {hero} vai sem mais ninguém?"
      want: "{stranger} chega sem fôlego, e implora que {hero} venha ver"
      obstacle: não há tempo de chamar os outros
  mystery:
    - ask: Que parte da resposta {who} quer esconder, e o que seria preciso para contá-la a {hero}?
      want: "{hero} encontra {who} a sós, e desta vez sem como fugir de uma pergunta direta"
      obstacle: a primeira resposta é mentira, e das ruins
    - ask: O que {who} revelou sobre isso sem querer, e {hero} vai insistir?
      want: "{hero} ouve {who} deixar escapar um detalhe que devia ser segredo"
      obstacle: os dois percebem no mesmo instante
    - ask: O que se sabe disso neste grupo ({faction}), e o que {hero} precisa fazer para descobrir?
      want: alguém que integra {faction} oferece a {hero} parte da verdade em troca de proteção
      obstacle: os demais nunca podem saber
    - ask: O que {caller} descobriu sobre {topic} que responde a metade disso, e quem mandou calar?
      want: "{caller} pode contar a {hero} algo sobre {topic} que foi abafado"
      obstacle: usar isso entregaria quem contou
    - ask: O que {ally} sabe disso que não contou a {hero}? Pergunte.
      want: "{hero} e {ally} estão a sós, com uma pergunta adiada por tempo demais"
      obstacle: alguém se aproxima para escutar
    - ask: "O que {stranger} presenciou que tem a ver com isso: um encontro, um pagamento ou algo sendo escondido?"
      want: "{stranger} viu algo, e só vai contar a {hero} em lugar seguro"
      obstacle: quem vinha atrás está quase chegando
    - ask: Quem o recado liga a isso, e {hero} e {friend} vão confrontar essa pessoa ou segui-la?
      want: "{hero} e {friend} dão com um recado que era para outra pessoa"
      obstacle: ele vem de alguém de confiança
    - ask: Que pequeno papel {stranger} teve nisso sem saber, e quem pediu o favor?
      want: "{stranger} fez certa vez um serviço inocente, e precisa contar a {hero} para que parece ter servido"
      obstacle: acabam de pedir de novo
  clock:
    - ask: "O que {caller} precisa de {hero} para ganhar tempo: uma mentira, um roubo ou o segredo de um amigo? Avance o relógio se a resposta for não."
      want: "{caller} pode conseguir mais um pouco de tempo para {hero}, e dirá o preço uma só vez"
      obstacle: quem pagaria é alguém que não está aqui
    - ask: Qual é o primeiro sinal de que isso está mais perto do que se pensava? Avance o relógio se {hero} parar para ajudar.
      want: "{stranger} vem buscar {hero} às pressas, pois o tempo é mais curto do que se pensava e alguém está em apuros"
      obstacle: parar para ajudar é ficar ainda mais para trás
    - ask: "O que {stranger} precisa salvar antes que este relógio se encha: alguém, um segredo ou um sustento? Avance-o se {hero} ajudar."
      want: "{stranger} vai perder tudo quando o tempo acabar, e implora antes um favor a {hero}"
      obstacle: isso gastaria um tempo que ninguém tem
    - ask: Como {hero} e {friend} tentarão se adiantar a este relógio? Pergunte, e avance-o se falharem.
      want: "{hero} e {friend} têm uma chance de recuperar tempo, e precisam escolher como"
      obstacle: só dá certo se alguém correr um risco que a outra parte jamais permitiria
    - ask: O que {who} fará agora para adiantar este relógio, e o que {hero} poderia oferecer em troca?
      want: "{hero} encontra {who} prestes a dar o próximo passo"
      obstacle: uma boa oferta ainda seria ouvida
    - ask: O que este grupo ({faction}) fará agora para adiantar o relógio, e quem ali tem dúvidas?
      want: alguém que integra {faction} procura {hero} em segredo, com um aviso
      obstacle: o aviso vale por uma hora
  fullClock:
    - ask: O tempo acabou. O que {hero} vê mudar primeiro, e quem fica preso no meio?
      want: "{stranger} precisa dizer a {hero} que a espera terminou e que duas pessoas sumiram"
      obstacle: só há tempo de alcançar uma
    - ask: O tempo acabou. O que {hero} tenta salvar, e do que {friend} abre mão? Pergunte aos dois.
      want: o tempo se esgotou, e {hero} e {friend} veem antes de todos o que isso significa
      obstacle: os outros vão seguir o seu exemplo
    - ask: O que {who} fará primeiro agora que o tempo acabou, e o que resta a {hero} para negociar?
      want: o tempo se esgotou, e {hero} está cara a cara com {who}
      obstacle: ainda cabe um último pedido
  want:
    - ask: Que chance disso {stranger} pode oferecer a {hero}, e vale a pena deixar {friend} na mão?
      want: "{stranger} pode aproximar {hero} do seu maior desejo, mas é preciso partir já"
      obstacle: "{friend} espera que {hero} fique"
    - ask: "O que {hero} faria por uma chance real disso: mentir para um amigo, roubar ou quebrar uma promessa?"
      want: "{stranger} sabe exatamente o que {hero} deseja, e quer um serviço em troca"
      obstacle: o serviço prejudicaria alguém que não fez nada
    - ask: O que {caller} sabe que ajudaria nisso, e o que {hero} precisa admitir para ouvir?
      want: "{caller} pode dizer a {hero} algo muito esperado, mas antes quer saber por que importa tanto"
      obstacle: uma resposta educada não basta
    - ask: Peça que {friend} pergunte por que isso importa tanto. Do que {hero} abriria mão, e do que jamais?
      want: "{hero} e {friend} estão de vigia, com tempo para falar do que virá depois"
      obstacle: antes do fim do turno chega um recado que não vai agradar aos dois
    - ask: O que {who} precisaria ouvir de {hero} para que isso fosse possível?
      want: "{hero} enfim tem {who} a sós, com disposição para ouvir"
      obstacle: talvez não haja outra chance de dizer
  bond:
    - ask: "O que {who} vai pedir a {hero} em nome disso: uma mentira, um nome ou a promessa de ficar longe?"
      want: "{who} espera {hero} com um pedido que não pode fazer a mais ninguém"
      obstacle: seria preciso esconder dos outros
    - ask: O que {who} nunca contou a {hero} sobre isso, e por que precisa contar hoje?
      want: "{who} chama {hero} de lado para dizer algo que devia ter sido dito há muito tempo"
      obstacle: outra pessoa pretende contar antes, e pior
    - ask: O que {who} tem contra {friend}, e de que lado {hero} vai ficar?
      want: "{who} avisa {hero} para não confiar mais em {friend}, e dá um motivo"
      obstacle: "{friend} chega a tempo de ouvir a resposta"
    - ask: O que {hero} nunca disse a {ally} sobre isso? Pergunte, e depois peça a resposta a {ally}.
      want: "{hero} e {ally} ficam a sós, com uma longa espera pela frente"
      obstacle: no fim, alguém terá de ir para o perigo e alguém terá de ficar
    - ask: Este laço resiste quando custa alguma coisa? Pergunte primeiro a {hero}, depois a {ally}.
      want: "{stranger} oferece uma saída a {hero}, desde que {ally} fique de fora"
      obstacle: "{ally} está perto o bastante para ouvir tudo"
    - ask: "O que {stranger} pede a {hero} sobre {topic}: contar tudo, mentir ou esquecer?"
      want: "{stranger} sabe o que liga {hero} e {topic}, e vem pedir um favor"
      obstacle: a necessidade é real, e um não será lembrado
    - ask: "O que este grupo ({faction}) vai exigir de {hero} por isso: um serviço, um nome ou desculpas em público?"
      want: alguém que representa {faction} vem lembrar {hero} de uma conta pendente
      obstacle: querem acertá-la à vista de todos
    - ask: "Que notícia põe este laço em risco: uma doença, uma acusação ou uma despedida? O que {hero} larga para atender?"
      want: "{stranger} traz a {hero} um recado particular, que está há dias a caminho"
      obstacle: atender seria deixar os outros na mão
    - ask: Quem ou o que, neste laço, o recado ameaça, e {hero} vai obedecer ou contar tudo a {friend}?
      want: um recado sem assinatura ameaça algo que {hero} preza, a menos que se faça um pequeno favor
      obstacle: "{friend} viu primeiro"
  wound:
    - ask: O que {stranger} pergunta enquanto cuida deste ferimento, e o que {hero} deixa escapar?
      want: "{stranger} vê o estado de {hero}, e não aceita um não"
      obstacle: a ajuda vem com muitas perguntas sobre como aconteceu
    - ask: O que este ferimento impede {hero} de fazer, e {friend} vai saber disso a tempo?
      want: "{friend} está em apuros, e precisa de {hero} agora"
      obstacle: é preciso justamente aquilo que {hero} mal consegue fazer
    - ask: "O que {hero} daria para se livrar hoje deste ferimento: um segredo, uma lembrança ou um favor futuro?"
      want: "{stranger} pode remediar o que {hero} sofreu, e depressa"
      obstacle: antes é preciso combinar o preço
  answer:
    - ask: Peça que {friend} pergunte sobre isso. Que parte {hero} nunca contou a ninguém?
      want: "{hero} e {friend} precisam esperar, e a conversa fica pessoal"
      obstacle: alguém por perto se calou, e está ouvindo
    - ask: O que {stranger} sabe disso que {hero} não sabe, e é notícia boa ou ruim?
      want: "{stranger} toca num assunto de que {hero} raramente fala, e sabe mais do que devia"
      obstacle: o resto só será contado em troca de ajuda
    - ask: Como {who} contaria isso, e o que {hero} precisa fazer para consertar?
      want: "{who} quer falar com {hero} de algo que nunca foi resolvido"
      obstacle: só uma das duas lembranças é verdadeira
    - ask: Como {ally} vê isso? Pergunte, e deixe {hero} responder.
      want: "{caller} quer saber o que exatamente há entre {hero} e {ally}"
      obstacle: nunca combinaram o que dizer
  death:
    - ask: Por que {stranger} culpa {hero} por esta morte, e quanto disso é justo?
      want: "{lost} morreu, e {stranger} exige que {hero} responda por isso, aqui e agora"
      obstacle: um pedido de desculpas soaria como confissão
    - ask: O que {hero} queria que {lost} tivesse ouvido, e o que {friend} jura fazer agora? Pergunte aos dois.
      want: "{hero} e {friend} se encontram para lembrar {lost}"
      obstacle: também veio alguém que não tem o direito de estar ali
    - ask: Quem contava com {lost}, e {hero} vai assumir isso?
      want: "{stranger} pergunta a {hero} o que será de alguém de quem {lost} cuidava em silêncio"
      obstacle: ninguém mais se ofereceu
  loss:
    - ask: "O que {lost} deixou com {caller} que tem a ver com isso: um recado, uma chave ou uma lista de nomes?"
      want: "{caller} precisa entregar a {hero} algo que {lost} deixou sob sua guarda"
      obstacle: outra pessoa veio reclamá-lo
    - ask: "O que {lost} confiou a {caller} da última vez: um medo, um nome ou um plano? Por que contar a {hero} só agora?"
      want: "{caller} pode falar a {hero} de um último encontro com {lost}"
      obstacle: o preço é prometer nunca dizer quem contou
    - ask: O que {lost} prometeu a {stranger} sobre isso, e {hero} vai cumprir?
      want: "{stranger} pede que {hero} cumpra uma promessa que {lost} fez"
      obstacle: cumpri-la traria à luz algo escondido
    - ask: O que {lost} escondeu sobre isso, e {hero} e {friend} vão concordar em revelar?
      want: "{hero} e {friend} acharam algo que {lost} deixou para trás"
      obstacle: é a prova de que houve uma mentira
  reveal:
    - ask: "Agora que se sabe, o que {who} vai pedir a {hero}: silêncio, ajuda ou perdão?"
      want: "{hero} encontra {who} a sós pela primeira vez desde que a verdade veio à tona"
      obstacle: outros estão a caminho, com menos vontade de ouvir
    - ask: O que esta verdade tira de {stranger}, e {hero} vai confirmá-la ou suavizá-la?
      want: "{stranger} precisa ouvir de {hero} se o que dizem é verdade"
      obstacle: um sim vai levar alguém a uma loucura
    - ask: "{hero} e {friend} vão espalhar esta verdade, usá-la ou enterrá-la? Pergunte aos dois."
      want: "{hero} e {friend} têm alguns minutos para decidir o que fazer com o que sabem"
      obstacle: a pessoa que mais sofreria com isso está chegando
  news:
    - ask: O que {stranger} perdeu com isso, e como {hero} poderia compensar?
      want: "{stranger} saiu perdendo com o que aconteceu, e exige reparação de {hero}"
      obstacle: a cobrança é justa
    - ask: Quem ainda não sabe disso, e como {hero} e {friend} vão contar?
      want: cabe a {hero} e {friend} levar a notícia a quem vai recebê-la pior
      obstacle: uma versão distorcida chegou antes
    - ask: O que {who} fará agora que isso se resolveu, e que papel cabe a {hero}?
      want: "{hero} encontra {who} fazendo novos planos, agora que tudo mudou"
      obstacle: os planos pedem uma resposta hoje
  won:
    - ask: O que {who} vai oferecer a {hero} depois desta derrota, e qual condição é uma armadilha?
      want: "{who} procura {hero} com uma oferta de paz"
      obstacle: as condições são generosas demais
    - ask: Quem pagou por este sucesso, e o que {stranger} quer que {hero} faça por essa pessoa?
      want: "{stranger} quer que {hero} veja quem pagou por aquele sucesso"
      obstacle: consertar exigiria devolver uma parte
    - ask: Que tarefa mais difícil {stranger} traz depois de saber disso, e o que lhe contaram errado?
      want: "{stranger} soube do que {hero} conseguiu, e precisa do mesmo outra vez, com mais em jogo"
      obstacle: a história cresceu de boca em boca
  failed:
    - ask: "Em vantagem, o que {who} vai exigir de {hero}: um serviço, um nome ou a promessa de não se meter?"
      want: "{who} manda chamar {hero} para ditar as condições"
      obstacle: uma delas envolve um amigo
    - ask: "Que segunda tentativa {caller} pode oferecer a {hero}: uma porta dos fundos, um suborno ou um aliado perigoso?"
      want: "{caller} soube como {hero} falhou, e conhece outro caminho"
      obstacle: é um caminho de que {hero} jamais poderia falar
    - ask: O que este revés custou a {stranger}, e o que {hero} vai prometer em troca?
      want: "{stranger} apostou alto em {hero}, e quer ouvir a boa notícia"
      obstacle: não há nenhuma
  scene:
    - ask: "O que {who} calou naquela cena: um aviso, um apelo ou um nome? Por que contar a {hero} agora?"
      want: "{who} procura {hero} para dizer algo que não podia ser dito na frente dos outros"
      obstacle: isso desmente alguém em quem {hero} confia
    - ask: O que {stranger} ouviu daquela cena, e quanto {hero} paga pelo silêncio?
      want: "{stranger} ouviu cada palavra do que aconteceu, e espera uma oferta de {hero}"
      obstacle: outra pessoa já fez uma
