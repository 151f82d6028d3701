scree_library(rules
  SOURCES
    step.cpp strip.cpp sweep.cpp
    burn.cpp react.cpp transmute.cpp
    act.cpp copy.cpp travel.cpp
    circuit/circuit.cpp circuit/current.cpp
    blast.cpp fly.cpp strike.cpp
    creep.cpp drop.cpp fall.cpp nozzle.cpp sinking.cpp slide.cpp topple.cpp
    diffuse.cpp rise.cpp
    level/layering.cpp level/level.cpp level/pressure.cpp level/slump.cpp level/survey.cpp
    level/transfer.cpp
    heat/conduct.cpp heat/convect.cpp heat/outdoors.cpp heat/respond.cpp
    air/airflow.cpp air/carry.cpp air/faces.cpp air/flow.cpp
  PUBLIC scree_grid)
