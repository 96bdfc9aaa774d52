# Model-translated from prompts.yaml, which says how each table is used.
# Roles fit any gender, and a name takes no article, pronoun or adjective. A person’s name takes a singular verb.
hero: alguém do grupo
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  scene: "{who} {want}."
  snag: "{ask} Se ficar fácil demais: {obstacle}."
  placed: "{title} – {place}"
  quoted: “{source}”
  opening: "{opening}."
  asks: "{ask} {where}"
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
aboutPlaces:
  - Onde acontece?
  - Onde é isso?
  - Onde {hero} está nessa hora?
  - Onde você abre a cena?
  - O grupo pode dizer onde.
aboutLikelyPlaces:
  - "Onde: {place}, ou um lugar novo?"
  - "Experimente este lugar: {place}."
  - "Um lugar provável: {place}."
angles:
  thread:
    - title: O próximo passo
      ask: Pergunte como {hero} lidaria com isto. Comece no meio disso, e ponha alguém no caminho.
      opening: "{hero} põe mãos à obra, e encontra resistência"
    - title: Uma conversa com {who}
      ask: O que {who} quer de {hero} nisso, e o que acontece se a resposta for não?
      opening: "{hero} vai ouvir o que {who} tem a dizer a respeito"
    - title: Tratar com {faction}
      ask: Quem representa {faction} nisso, e do que {hero} precisa abrir mão para se fazer ouvir?
      opening: cabe a {hero} tratar com {faction}
    - title: Entre os dois
      ask: O que {ally} pretende fazer a respeito, e {hero} vai concordar? Pergunte aos dois.
      opening: "{hero} e {ally} não podem mais adiar essa conversa"
    - title: Duas opiniões
      ask: O que {hero} faria a respeito, e o que {friend} faria em vez disso? Pergunte aos dois, e faça-os escolher.
      opening: "{hero} e {friend} ainda não concordaram sobre o que fazer"
  mystery:
    - title: Fazendo perguntas
      ask: Pergunte onde {hero} investigaria isto. Quem encontra {hero} lá, e avisa, suborna ou implora?
      opening: "{hero} sai em busca da resposta, e alguém percebe"
    - title: Um pedaço da resposta
      ask: Que pista {hero} encontra, e quem preferia que ela continuasse escondida?
      opening: "{hero} topa com um pedaço da resposta"
    - title: Uma pergunta para {who}
      ask: Que parte da resposta {who} tem, e o que {hero} precisa fazer para obtê-la?
      opening: "{hero} tem a chance de perguntar a {who}"
    - title: Um deslize
      ask: O que {who} revela sobre isso sem querer, e {hero} vai insistir?
      opening: "{hero} observa {who} com atenção"
    - title: Consultar {faction}
      ask: Quem falaria disso em nome de {faction}, e o que quer de {hero} antes?
      opening: "{hero} procura {faction} em busca da resposta"
    - title: Juntando as peças
      ask: O que {ally} sabe disso que {hero} ainda não ouviu? Pergunte.
      opening: "{hero} e {ally} comparam o que sabem"
  clock:
    - title: "Contagem regressiva: {source}"
      ask: Se não der para impedir, o que {hero} protege primeiro, e o que {friend}? Pergunte aos dois.
      opening: "{hero} e {friend} precisam se preparar para o pior"
    - title: "Contagem regressiva: {source}"
      ask: O que {who} poderia fazer para apressar ou atrasar isso, e o que {hero} vai oferecer?
      opening: o tempo que resta pode depender de {who}, e {hero} sabe disso
    - title: "Contagem regressiva: {source}"
      ask: Quem poderia convencer {faction} a atrasar isso, e o que {hero} precisa oferecer?
      opening: para ganhar tempo, {hero} terá de lidar com {faction}
  fullClock:
    - title: "O tempo acabou: {source}"
      ask: O que muda primeiro para {hero}, e que escolha não pode mais esperar?
      opening: a espera terminou, e {hero} precisa agir com o que resta
    - title: "O tempo acabou: {source}"
      ask: Agora que aconteceu, o que {hero} tentará salvar, e do que {friend} vai desistir? Pergunte aos dois.
      opening: "{hero} e {friend} avaliam o que se perdeu e o que não"
    - title: "O tempo acabou: {source}"
      ask: Quem é mais atingido por isso, e o que exige de {hero}?
      opening: aconteceu, e esperam uma resposta de {hero}
  want:
    - title: Mãos à obra
      ask: Pergunte o que {hero} faria hoje a respeito. Comece no meio disso, e ponha alguém no caminho.
      opening: hoje {hero} faz algo a respeito
    - title: Notícias de {other}
      ask: O que {hero} ouve sobre {other} que torna isto urgente, e o que precisa largar para agir?
      opening: é isso que {hero} quer, e agora há notícias de {other}
  bond:
    - title: Um pedido de {who}
      ask: O que {who} pede a {hero} por causa disso, e quanto custaria recusar?
      opening: "{who} tem um pedido que só {hero} pode atender"
    - title: Sobre {other}
      ask: O que {friend} notou entre {hero} e {other}, e quanto {hero} vai explicar? Pergunte aos dois.
      opening: "{friend} tem uma pergunta para {hero} sobre {other}"
    - title: O que nunca foi dito
      ask: O que {hero} nunca disse a {ally} sobre isso? Pergunte, e depois peça a resposta a {ally}.
      opening: "{hero} e {ally} têm um momento sem mais ninguém ouvindo"
    - title: À prova
      ask: Do que {hero} precisa que custaria caro a {ally}, e esse laço aguenta tanto? Pergunte aos dois.
      opening: "{hero} está prestes a pedir muito a {ally}"
    - title: Um recado de {faction}
      ask: Que exigência vem de {faction} por causa disso, e o que acontece se {hero} a ignorar?
      opening: "{hero} recebe um recado de {faction}, que exige resposta"
    - title: "O assunto: {topic}"
      ask: O que só {hero} sabe sobre {topic}, e por que isso é necessário agora?
      opening: a conversa passa a ser sobre {topic}, e todos olham para {hero}
  friendsBond:
    - title: O que {ally} sabe
      ask: O que {ally} sabe sobre {topic} de que {hero} precisa agora, e quanto custa contar? Pergunte aos dois.
      opening: "{hero} recorre a {ally} para saber mais sobre {topic}"
  person:
    - title: Visita de {who}
      ask: Do que {who} precisa hoje de {hero}, e o que oferece em troca?
      opening: "{who} vem procurar {hero}, com algo a pedir"
  wound:
    - title: "{source}"
      ask: O que esse ferimento dificulta bem quando {friend} precisa, e {hero} vai admitir a tempo?
      opening: "{friend} precisa de {hero}, que ainda não se recuperou"
    - title: "{source}"
      ask: O que seria preciso para curar isso, e {hero} vai tirar esse tempo ou seguir em frente?
      opening: "{hero} não pode continuar ignorando o dano que sofreu"
    - title: "{source}"
      ask: Quem vê essa fraqueza em {hero}, e oferece ajuda ou tira proveito?
      opening: "{hero} ainda não recobrou as forças, e dá para notar"
  tending:
    - title: "{source}"
      ask: O que {hero} pode fazer por esse ferimento, e o que {ally} deixa escapar enquanto isso? Pergunte aos dois.
      opening: "{hero} tem a chance de cuidar de {ally}, que ainda não se recuperou"
    - title: "{source}"
      ask: O que {ally} não tem condições de fazer, e {hero} vai assumir? Pergunte aos dois.
      opening: "{ally} ainda sente o que aconteceu, e {hero} percebe"
  answer:
    - title: Um lembrete
      ask: O que acontece hoje diante de {hero} que faz lembrar disso, e que escolha impõe?
      opening: "{hero} está prestes a se lembrar disso de repente"
    - title: Outra versão
      ask: Como {who} contaria isso, e o que {hero} fará ao ouvir?
      opening: é assim que {hero} conta, mas {who} tem outra versão
    - title: Os dois
      ask: Como {ally} vê isso? Pergunte, e deixe {hero} responder.
      opening: é assim que {hero} vê, e agora {ally} tem a palavra
  death:
    - title: Depois da morte de {lost}
      ask: O que essa morte muda para {hero}, e o que para {friend}? Pergunte aos dois o que vão fazer.
      opening: "{hero} e {friend} ainda não falaram sobre como {lost} morreu"
  loss:
    - title: Sem {lost}
      ask: O que {lost} deixou por fazer, e {hero} vai assumir?
      opening: "{lost} se foi, e o que ficou pendente cabe a {hero}"
  broken:
    - title: O que fica
      ask: O que segue sem solução entre {hero} e {lost}, e quem toca no assunto agora?
      opening: "{lost} se foi, mas {hero} não se livra do que havia entre os dois"
    - title: Lembrando {lost}
      ask: O que {hero} queria ter dito a {lost}? Deixe {friend} perguntar.
      opening: "{friend} pergunta a {hero} sobre {lost}"
  legacy:
    - title: O que {lost} deixou
      ask: O que {lost} deixou que tem a ver com isso, e quem o quer além de {hero}?
      opening: "{hero} encontra um vestígio de {lost}"
  reveal:
    - title: A verdade sobre {who}
      ask: Agora que se sabe, o que {who} faz primeiro, e {hero} vai ajudar ou impedir?
      opening: "{hero} encara {who}, sabendo a verdade"
    - title: Agora que se sabe
      ask: "{hero} e {friend} vão espalhar essa verdade, usá-la ou enterrá-la? Pergunte aos dois."
      opening: "{hero} e {friend} precisam decidir o que fazer com o que agora sabem"
  news:
    - title: O que vem disso
      ask: Que novo problema ou oportunidade nasce dessa resposta? Ponha isso diante de {hero} e {friend}, e pergunte o que cada um fará.
      opening: "{hero} e {friend} têm a resposta, e precisam decidir o que fazer com ela"
  won:
    - title: Ainda não acabou
      ask: Como {who} reage a isso, e o que {hero} precisa fazer para manter o que ganhou?
      opening: "{hero} saiu ganhando, e agora tem notícias de {who}"
    - title: O preço da vitória
      ask: Quem sai perdendo com esse sucesso, e o que pede a {hero}?
      opening: "{hero} conseguiu, e vai saber quem pagou por isso"
  failed:
    - title: Diante de {who}
      ask: O que {who} espera de {hero} depois disso, e o que resta para negociar?
      opening: depois desse revés, {hero} precisa encarar {who} de novo
    - title: Outro caminho
      ask: Que outro caminho resta a {hero}, e por que é pior que o primeiro?
      opening: deu errado para {hero}, mas ainda resta uma tentativa
    - title: Juntando os cacos
      ask: O que {friend} arrisca para tirar {hero} dessa, e que dívida fica? Pergunte aos dois.
      opening: as coisas deram errado para {hero}, e {friend} é quem pode ajudar
  scene:
    - title: Depois de “{source}”
      ask: O que {who} quer de {hero} depois daquela cena, e por que não pode esperar?
      opening: há um assunto pendente entre {hero} e {who}
