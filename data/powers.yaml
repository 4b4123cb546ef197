germany: {name: Germany, adjective: German, side: axis}
japan: {name: Japan, adjective: Japanese, side: axis}
italy: {name: Italy, adjective: Italian, side: axis}
ussr: {name: USSR, adjective: Soviet, side: allies}
uk: {name: UK, side: allies}
us: {name: US, side: allies}
china: {name: China, adjective: Chinese, side: allies, patron: us}
anzac: {name: ANZAC, side: allies}
france: {name: France, adjective: French, side: allies}
india: {name: India, adjective: Indian, side: allies}
australia: {name: Australia, adjective: Australian, side: allies}
