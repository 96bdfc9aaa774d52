# Model-translated from prompts.yaml, which says how each table is used.
# Nothing agrees with a name: roles fit any gender, {hero} takes no article or pronoun, and {it} follows a colon.
hero: alguém do grupo
sentences:
  where: "{place}, {time}"
  stranger: "{name}, {role},"
  # The verb agrees with "rosto", since the name may be a plural.
  known: "Um rosto conhecido ({name})"
  scene: "{who} {want}. Mas {obstacle}."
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
  - uma autoridade exausta
  - contrabandista que tomou jeito
  - em fuga de uma herança
  - dentista sem licença
  - uma lenda aposentada
  - uma criança que sabe demais
  - uma antiga paixão
  - especialista em cobrar dívidas
  - líder de uma fé sem fiéis
  - aprendiz da concorrência
  - de luto recente e com pressa
  - recruta em fuga
  - célebre por suas mentiras
  - com um recado de três dias atrás
  - um gênio sem verba
  - de toga e com cara de culpa
  - guia que perdeu o rumo
  - artista em fim de carreira
  - agente sem patrão
  - parente que ninguém via há anos
  - punguista com consciência
  - que toca uma estalagem e ouve tudo
  - militar de licença
  - em plena maré de azar
wants:
  - vai pagar bem para {hero} levar uma carta sem ler
  - precisa convencer {hero} a mentir sob juramento
  - daria tudo para sair às escondidas com a ajuda de {hero}
  - não vai embora até {hero} ouvir uma confissão
  - pode dar a {hero} o que mais deseja, por um preço
  - precisa reaver algo de {hero} sem parecer que pediu
  - quer que {hero} leve a culpa, só desta vez
  - troca um segredo por uma noite sob a proteção de {hero}
  - precisa convencer {hero} a não seguir adiante
  - quer que {hero} resolva uma velha rixa, com justiça ou sem
  - perdoa uma dívida se {hero} abrir certa porta
  - procura uma amiga desaparecida e só confia em {hero}
  - adoraria derrotar {hero} em público
  - pode provar quem traiu {hero}, em troca de um favor
  - precisa de {hero} como testemunha em menos de uma hora
  - fará de tudo para que {hero} não leia certa página
  - quer se passar por {hero} até de manhã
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
  - pode pôr {hero} lá dentro, desde que ninguém saia de mãos vazias
obstacles:
  - alguém está ouvindo
  - a única testemunha está dormindo, e sob guarda
  - metade da história é mentira
  - o mesmo foi prometido a outra pessoa hoje cedo
  - a saída está se fechando
  - um amigo pagaria caro por isso
  - o dinheiro é roubado
  - ninguém pode ser visto ajudando
  - a pessoa errada acaba de entrar
  - já é tarde para o jeito fácil
  - isso significa quebrar uma promessa
  - a lei está a caminho, e não é boba
  - a multidão escolheu o outro lado
  - todos aqui estão armados e tentando ser educados
  - quem poderia ajudar espera um pedido de desculpas
  - só há lugar para uma pessoa
  - a última pessoa que tentou não voltou
  - recusar seria uma gentileza
  - o tempo tem outros planos
  - um inocente já levou a culpa
  - a chave está no bolso de alguém que dorme
  - os dois lados acham que contam com {hero}
  - tem de parecer um acidente
  - uma criança viu tudo
ownObstacles:
  weakness:
    - "o caso acerta em cheio o ponto fraco de {hero}: “{it}”"
    - "aqui já se sabe o que dizem de {hero}: “{it}”"
  wound:
    - "uma velha ferida vai cobrar seu preço de {hero}: “{it}”"
    - "isso não é tarefa para {hero} nesse estado: “{it}”"
  bond:
    - "isso abalaria um laço que {hero} não pode cortar: “{it}”"
    - "o passado chama {hero} primeiro: “{it}”"
  thread:
    - "um assunto pendente vem antes: “{it}”"
    - "seria preciso mexer em uma questão em aberto: “{it}”"
  thing:
    - "uma coisa é indispensável: {it}"
    - "seria preciso abrir mão de algo: {it}"
  person:
    - "alguém chegou primeiro: {it}"
    - "há alguém que nunca pode ficar sabendo: {it}"
    - "alguém fará de tudo para impedir isso: {it}"
complications:
  - As luzes se apagam.
  - Um estranho reconhece {hero}, por outro nome.
  - Uma porta que estava aberta agora está trancada.
  - Soa um alarme, por um motivo bem diferente.
  - Chega um amigo, do lado oposto.
  - O preço dobra.
  - Algo pesado cede lá em cima.
  - Chega uma mensagem para {hero}, já aberta.
  - A testemunha muda sua versão.
  - Começa a cheirar a fumaça.
  - Alguém oferece ajuda, com boa vontade demais.
  - O que {hero} veio buscar mudou de lugar.
  - Uma multidão se junta e começa a tomar partido.
  - Uma velha dívida é cobrada aos gritos.
  - Quem parecia mandar não manda nada.
  - Alguém desmaia, ou finge.
  - O caminho de volta está bloqueado.
  - Sumiu algo de um bolso que {hero} julgava seguro.
  - A água está subindo.
  - Uma estranha repete algo que foi dito em segredo.
  - Os animais se calaram.
  - O tempo era mais curto do que se pensava.
  - Um inimigo pede ajuda a {hero}.
  - Alguém aqui não é quem diz ser.
opponents:
  - "Um espadachim de aluguel: Rápido 3, Pago adiantado 2"
  - "Um escrivão desconfiado: Conhece as regras 3, Sem pressa 2"
  - "Uma rival invejosa: Conhece seus truques 3, Querida por todos 2"
  - "Um guarda veterano: Já viu de tudo 3, Apito estridente 1"
  - "Um vigarista charmoso: Lábia 3, Documentos falsos 2"
  - "Uma matilha de rua: Faminta 2, Por todos os lados 2"
  - "Um fanático: Irredutível 3, Seguidores leais 2"
  - "Uma rastreadora paciente: Nunca perde o rastro 3, Viaja leve 1"
  - "O valentão do bairro: Punhos pesados 2, Primos por toda parte 2"
  - "Uma anfitriã ilustre: Cortesia fulminante 3, Conhece todo mundo 2"
  - "Um ladrão encurralado: Nada a perder 3, Faca escondida 1"
  - "Uma inspetora honesta: Nada lhe escapa 3, Incorruptível 2"
  - "Um agiota: Tem sua promissória 3, Amigos parrudos 2"
  - "Um funcionário assustado: Carimbo oficial 2, Jogo de empurra 2"
  - "Uma antiga amiga: Sabe seu segredo 3, Ainda magoada 2"
  - "Uma fera perturbada: Presas 3, No próprio território 2"
